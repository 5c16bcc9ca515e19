# A small science-fiction world, as a folder. Try: hearthvoice test --world examples/station
name: Halcyon Station
description: a mining station in orbit of a gas giant
currency: credits
modern: true
forbidden_words: [dragon, wizard]
allowed_words: [AI]

history: |
  Halcyon Station was built in 2291 by the Oru Combine, to skim helium from the planet below.

  A reactor leak killed nine of the crew last year. Deck four has been sealed ever since.

places:
  medbay: {name: the medbay, description: on deck two, aliases: [infirmary, sickbay]}
  hangar: {name: the hangar, description: at the end of the spoke, aliases: [dock]}
  brig: {name: the brig, description: behind the security desk}

items:
  cell: {name: power cell, price: 40, floor: 30, aliases: [battery]}
  keycard: {name: officer's keycard}

actions:
  set_lights:
    examples: [Dim the lights., Turn the lights up to 80 percent., "Set the lighting to half, please."]
    args:
      percent: {type: integer, min: 0, max: 100}
    deed: set the lights to {percent} percent
  release_prisoner:
    examples: [Let the prisoner go., Unlock the cell door and free him., Release the prisoner.]
    when: inventory.keycard
    once: true
    confirm: true
    deed: released the prisoner
    fact: The prisoner is free.
    sets: {flags.prisoner_free: true}
    refusal: "Negative, I can't do that without an officer's keycard."

lines:
  fallback: Let's keep this channel for station business.
  unknown: That isn't in my records.
