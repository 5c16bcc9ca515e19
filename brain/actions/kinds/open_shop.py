from brain.actions.kind import EXPECTED, Act, Kind, Named, Situation


class OpenShop(Kind):
    requires, stance = "sells", "offering"
    moods = ("question", "wish")

    def prior(self, now: Situation, text: str, named: Named) -> float:
        return -EXPECTED if now.own.bargain and now.own.bargain.open else 0  # the talk is of one ware

    def detail(self, now: Situation, act: Act) -> Act:
        stocked = (item for item in now.character.sells if now.stock(item) > 0)
        wares = [{"id": item, **now.world.items[item].model_dump(include={"name", "price"})} for item in stocked]
        return act.having(target=now.character.location, args={"items": wares})
