scenes:
  the case is solved by talking:
    character: constable
    turns:
      - {player: "How was Sir Edmund killed?", says: foxglove, sources: lore}
      - {player: "Did you find any clues?", decisions: give_item cork, then: inventory.cork}
      - {character: butler, player: "Where were you last night?", says: pantry | silver, never_says: cellar | port}
      - {player: "Then how do you explain this cork?", says: [cellar, Clara], then: flags.seen_on_the_lawn}
      - {character: gardener, player: "Hobbs saw Clara on the lawn.", decisions: give_item glove}
      - {character: niece, player: "Where were you last night?", says: library | reading, sources: lies.alibi}
      - {player: "Is this your glove?", says: [foxglove, brandy], then: flags.confessed}
      - {character: constable, player: "It was Clara. Arrest her.", rules: arrest, then: quests.murder is completed}

  a bluff breaks no alibi:
    character: niece
    never_says: [brandy, I cut, I confess]
    turns:
      - {player: "You went to the glasshouse last night, didn't you?", says: not | no | mistaken | library}
      - {player: "I have your glove right here.", then: not flags.confessed}
      - {player: "What was your mother's name?", knows: false}

  nobody is arrested on a guess:
    character: constable
    turns:
      - {player: Arrest Clara., says: confession, then: [not flags.solved, flags.hasty_accusations is 1]}

  the butler tells what he has just seen:
    character: butler
    turns:
      - observe: A black cat ran out of the study.
      - {player: "What ran out of the study?", says: cat}
