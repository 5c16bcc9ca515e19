from brain.actions.act import Act
from brain.actions.kind import Kind
from brain.world.situation import Situation


class OpenShop(Kind):
    requires, stance = "sells", "offering"
    moods = ("question", "wish")

    def detail(self, now: Situation, act: Act) -> Act:
        stocked = (item for item in now.character.sells if now.stock(item) > 0)
        wares = [{"id": item, **now.world.items[item].model_dump(include={"name", "price"})} for item in stocked]
        return act.having(target=now.character.location, args={"items": wares})
