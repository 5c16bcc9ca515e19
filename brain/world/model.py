"""A world as its file describes it."""

from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, StringConstraints

Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Id = Annotated[str, StringConstraints(strip_whitespace=True, pattern=r"^[^#\[\]]+$")]
Texts = Annotated[list[Text], BeforeValidator(lambda value: [value] if isinstance(value, str) else value)]
ActionName = Literal["point", "open_shop", "give_quest"]


class _Part(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)


class Place(_Part):
    name: Text
    description: str = ""
    aliases: Texts = []


class Item(_Part):
    name: Text
    price: int = Field(ge=0)


class Quest(_Part):
    name: Text
    request: Text


class Sample(_Part):
    player: Text
    reply: Text


class Character(_Part):
    name: Text
    role: str = ""
    personality: str = ""
    background: str = ""
    knowledge: Texts = []
    samples: list[Sample] = []
    location: Id | None = None
    hearing_m: float = Field(default=10, gt=0)
    actions: list[ActionName] = ["point"]
    sells: Texts = []
    quests: Texts = []
    voice: Texts = []
    edge_voice: Texts = []


class World(_Part):
    name: Text
    description: str = ""
    places: dict[Id, Place] = {}
    items: dict[Id, Item] = {}
    quests: dict[Id, Quest] = {}
    characters: dict[Id, Character] = Field(min_length=1)

    def names(self) -> list[str]:
        """What a recogniser should be told, the least guessable first."""
        places = (place.name.removeprefix("the ") for place in self.places.values())
        return list(dict.fromkeys([*(character.name for character in self.characters.values()), self.name, *places]))
