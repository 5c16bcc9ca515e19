from brain.actions.kind import Act, Effect, Kind, Situation, require, require_held, require_stock


class Trade(Kind):
    """Its arguments are a bargain's: `item`, `quantity`, `price` and `direction`."""

    target, confirm, is_bargained = "item", True, True

    def check(self, now: Situation, act: Act) -> None:
        item, count, price = act.args["item"], act.args["quantity"], act.args["price"]
        if act.args["direction"] == "buy":
            require_stock(now, item, count)
            if now.state.money is not None and now.state.money < price:
                require(now, f"money >= {price}", self.words(now, "too_poor", price=now.sum_of(price)), "too_poor")
        else:
            require_held(now, item, count)
            if now.purse < price:
                require(now, f"me.money >= {price}", self.words(now, "cannot_afford"))

    def detail(self, now: Situation, act: Act) -> Act:
        item, count, price = act.args["item"], act.args["quantity"], act.args["price"]
        sign = 1 if act.args["direction"] == "buy" else -1
        deed = self.words(now, act.args["direction"], goods=self.goods(now, item, count), price=now.sum_of(price))
        return act.having(
            *now.handing({item: sign * count}, -sign * price),
            Effect(("characters", now.id, "bargain"), None),
            Effect(("characters", now.id, "haggled", item), None),
            deed=deed,
            goods=(item,),
            direction=self.words(now, "done", deed=deed),
        )

    def goods(self, now: Situation, item: str, count: int) -> str:
        name = now.name_of("item", item)
        return name if count == 1 else self.words(now, "several", count=count, item=name)


TRADE = Trade("trade")
