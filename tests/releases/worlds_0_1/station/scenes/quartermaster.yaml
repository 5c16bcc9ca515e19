scenes:
  shows the way:
    character: quartermaster
    turns:
      - player: How do I reach the sickbay?
        decisions: point medbay

  asks for a missing argument, and keeps to its range:
    character: quartermaster
    turns:
      - player: Could you dim the lights in here?
        decisions: none
      - player: Thirty percent.
        decisions: {action: set_lights, args: {percent: 30}}
      - player: Turn the lights up to 300 percent.
        decisions: none

  frees the prisoner once, for a keycard:
    character: quartermaster
    turns:
      - player: Set the prisoner free.
        decisions: none
      - player: Set the prisoner free.
        state: {inventory: {keycard: 1}}
        decisions: release_prisoner
        then: flags.prisoner_free
      - player: Set the prisoner free.
        decisions: none

  sells in credits:
    character: quartermaster
    turns:
      - player: I'll take two power cells for 70 credits.
        decisions: {action: trade, target: cell, args: {quantity: 2, price: 70}}
