from brain.actions.kind import EXPECTED, MOOT, Act, Kind, Named, NotAllowed, Situation, done, require, require_stock


class GiveItem(Kind):
    target, confirm, requires = "item", True, "gives"
    consent = 1.08  # it costs the player nothing

    def prior(self, now: Situation, text: str, named: Named) -> float:
        if not named.all("item") or now.language.has("requests.is_business", text):
            return MOOT
        return EXPECTED * any(item in now.character.gives for item in named.all("item"))

    def acts(self, now: Situation, named: Named) -> list[Act]:
        gift = next((item for item in named.all("item") if item in now.character.gives), None)
        if gift is None and named.all("item") and now.world.guards.action:
            raise NotAllowed(f"{named.first('item')} is not under its `gives`")
        return [self.make(now, gift)] if gift else super().acts(now, named)

    def check(self, now: Situation, act: Act) -> None:
        item = str(act.target)
        gift, given = now.character.gives.get(item), f"{self.name}/{now.id}/{item}"
        require(now, now.unmet(gift.when) if gift else None)
        if now.state.done.get(given) and (gift is None or gift.once):
            require(now, f"not done.{given}", self.words(now, "given"))
        if gift or item in now.character.inventory:
            require_stock(now, item, 1)

    def detail(self, now: Situation, act: Act) -> Act:
        item = str(act.target)
        effects = *now.handing({item: 1}), done(f"{self.name}/{now.id}/{item}")
        return act.having(*effects, args={"item": item, "quantity": 1}, goods=(item,))
