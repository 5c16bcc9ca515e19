# A whodunnit that is solved by talking. Try: hearthvoice serve --world examples/mystery
# These files give it away, so play first. Ask the constable what happened, and what was found.
name: Larkspur House
description: a country house, the morning after its master was killed
currency: shillings

lore:
  - Sir Edmund Vale was found dead in the study at seven this morning. The doctor says that he died at about ten last night.
  - Sir Edmund was killed by foxglove in his brandy.
  - Sir Edmund meant to sign a new will today.
  - It rained last night from nine until midnight.
  - Foxglove grows in the glasshouse, and nowhere else on the estate.

places:
  hall: {name: the hall, description: at the foot of the stairs}
  pantry: {name: the pantry, description: behind the kitchen}
  library: {name: the library, description: in the east wing}
  glasshouse: {name: the glasshouse, description: across the lawn, aliases: [greenhouse]}
  study: {name: the study, description: on the first floor}

items:
  glove: {name: muddy glove, evidence: true}
  cork: {name: port cork, evidence: true}

quests:
  murder:
    name: Who Killed Sir Edmund?
    request: question the household, and name the killer to you
    done_when: flags.solved
