# Tasks for background thought. Small models follow examples better than orders.
# `opening` is the answer's first words, and `own_words` are those that it may use without a source.
the_player: The player
said: '{speaker}: "{text}"'
player_said: 'The player said: "{text}"'
role: You are {role}.
verdicts: {Good.: 1, Bad.: -1}

conduct:
  instruction: How has the player behaved? Answer Good, Bad or Neutral.
  examples:
    - ['The player told you: "My uncle died last spring."', Neutral.]
    - ['The player told you: "Out of my way, you old goat."', Bad.]
    - [The player carried your child out of the river., Good.]
    - ['The player told you: "I hate the cold."', Neutral.]
    - [A storm sank the ferry., Neutral.]

fact:
  instruction: >-
    Rewrite what someone said as one lasting fact about them. Keep every name and number. Answer None for small talk.
  own_words: longer
  examples:
    - ['The player: "My uncle Odo keeps bees."', The player's uncle Odo keeps bees.]
    - ['The player: "I think I''ll be off now."', None]
    - ['Ulla: "I grew up on a barge, you know."', Ulla grew up on a barge.]
    - ['The player: "I don''t sail any more."', The player no longer sails.]
    - ['The player: "Call me Sim."', The player's name is Sim.]

insight:
  instruction: From what you noticed, draw one short conclusion about the player.
  opening: The player
  examples:
    - - "The player said: \"Is the ferry safe?\"\nThe player said: \"I cannot swim.\""
      - The player is uneasy about the ferry.
    - - "The player paid a beggar's fine.\nThe player said: \"Keep the change.\""
      - The player is free with money.

plan:
  instruction: Given what you know of the player, list two short things that you intend to do when you next talk.
  opening: I will
  examples:
    - - You are the ferrywoman. The player is uneasy about the river.
      - I will reassure the player. I will ask about the river.
    - - You are the baker. The player is hungry. The player is short of money.
      - I will offer the player a cheap loaf. I will mention work.

summary:
  instruction: Summarise the conversation in two short sentences, in the past tense.
  opening: The player
  own_words: asked told
  examples:
    - - "Player: Is the ferry running? Ulla: At dawn.\nPlayer: I must reach my uncle. Ulla: Then sleep here."
      - The player asked about the ferry, to reach an uncle. Ulla offered a bed.
