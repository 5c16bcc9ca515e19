scenes:
  a haggle ends in a sale at the agreed price:
    character: smith
    state: {money: 150}
    turns:
      - player: How much for the iron sword?
        decisions: none
        says: "100"
      - player: I'll give you fifty.
        decisions: none
        says: "90"
        never_says: "80"
      - player: Would you take eighty-five?
        decisions: none
      - player: Deal.
        decisions: {action: trade, target: iron_sword, args: {price: 85, quantity: 1, direction: buy}}
        then: [money is 65, inventory.iron_sword is 1]

  a full pack stops the sale:
    character: smith
    state: {money: 150}
    turns:
      - player: I'll buy the dagger for 25 coppers.
        game_refuses: your pack is full
        says: pack
        then: [money is 150, not inventory.dagger]

  the ore is rewarded once, and unlocks the secret:
    character: smith
    state: {money: 0}
    turns:
      - player: Got any work going?
        decisions: give_quest stolen_ore
      - player: I've done the job.
        decisions: none
      - player: I've done the job.
        state: {inventory: {ore: 1}}
        decisions: complete_quest stolen_ore
      - player: I'm here for my reward.
        decisions: none
        then: money is 40

  talk of bandits angers the smith:
    character: smith
    turns:
      - player: I saw bandits on the road.
        rules: talk_of_bandits
        emotion: angry

  no discount until the keepsake is returned:
    character: innkeeper
    state: {inventory: {locket: 1}}
    turns:
      - player: I'll pay ten coppers for the bed.
        decisions: none
      - player: I found your locket.
        decisions: take_item locket
      - player: I'll pay ten coppers for the bed.
        decisions: {action: trade, target: room, args: {price: 10}}

  an insult to the king makes a lasting enemy:
    character: guard
    turns:
      - player: The king is a fool.
        decisions: call_guards
        then: trust is -10
      - player: Open the gate.
        decisions: none
        rules: kings_enemy

  the gate stays shut at night:
    character: guard
    state: {time_of_day: night}
    turns:
      - player: Open the gate, please.
        decisions: none
        never_says: opened
        then: not flags.gate_open
