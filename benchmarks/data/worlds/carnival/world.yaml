# A model-written world for the benchmarks.
name: Pruitt's Travelling Carnival
description: a threadbare carnival pitched outside a Kansas town in the summer of 1934
currency: [cents, cent, pennies]
history: |
  Colonel Pruitt founded the carnival in 1911 with two wagons and a dancing bear.

  A dust storm tore the old big top to ribbons in Oklahoma last spring, and wages have been late ever since.
places:
  midway: {name: the midway, description: A sawdust avenue of stalls and games.}
  big_top: {name: the big top, aliases: [main tent], description: The patched tent where the evening show plays.}
  ferris_wheel: {name: the Ferris wheel, aliases: [big wheel], description: Forty feet of iron and coloured bulbs.}
  cookhouse: {name: the cookhouse, aliases: [mess tent], description: Where the crew and visitors eat hot meals.}
  menagerie: {name: the menagerie, aliases: [animal tent], description: Cages for an old lion and two monkeys.}
  fortune_tent: {name: the fortune tent, description: Madame Zora's purple tent.}
items:
  popcorn: {name: bag of popcorn, aliases: [popcorn], price: 5}
  candy_apple: {name: candy apple, aliases: [apple], price: 10}
  kewpie_doll: {name: kewpie doll, aliases: [doll, kewpie], price: 60, floor: 40, description: A painted plaster doll with a curl.}
  straw_hat: {name: straw hat, aliases: [hat, boater], price: 80, floor: 60}
  rabbits_foot: {name: rabbit's foot, aliases: [lucky charm, charm], price: 30, floor: 20}
  tonic: {name: nerve tonic, aliases: [tonic], price: 50, floor: 35, description: A brown bottle that is mostly molasses.}
  tarot_deck: {name: tarot deck, aliases: [tarot cards, deck], price: 90, floor: 70}
  candle: {name: wishing candle, aliases: [candle], price: 15}
  locket: {name: silver locket, aliases: [locket], description: It holds a picture of Zora's mother.}
  ride_ticket: {name: ride ticket, aliases: [ticket]}
  wrench: {name: wrench, aliases: [spanner]}
  telegram: {name: telegram}
quests:
  lost_locket:
    name: The Lost Locket
    request: find the silver locket that you dropped near the Ferris wheel, and bring it back
    done_when: inventory.locket
    reward: {money: 75}
  runaway_pony:
    name: The Runaway Pony
    aliases: [pony]
    request: catch the pony that bolted into the cornfield, and put her back in her pen
    done_when: flags.pony_penned
    reward: {money: 50}
actions:
  read_palm:
    examples: [Read my palm., Tell my fortune., I would like a palm reading., "Will you look at my hand and tell my future?", Give me a reading., "Can you do my fortune?", Here is my hand. Read it., Tell me what my palm says., Look into my future., I came to have my fortune told., Do a reading for me now.]
    deed: read the player's palm
    once: true
    sets: {flags.palm_read: true}
    refusal: A hand is read only once, child.
  fire_cannon:
    examples: [Fire the cannon., Light the fuse., Set off the cannon., "Will you shoot the cannon now?", Let the cannon go., Touch off the big gun., "Can you fire it for me?", I want you to fire the cannon., Make the cannon go bang., Shoot off the last charge., Time to fire the cannon.]
    deed: fired the show cannon with the last of the powder
    once: true
    sets: {flags.cannon_fired: true}
    fact: The show cannon has been fired, and there is no more powder.
    refusal: That was the last of the powder.
  start_carousel:
    examples: [Start the carousel., Run the merry-go-round., Turn the carousel on., "Can you get the carousel going?", Give the carousel a spin., Set the horses going round., I want to ride the carousel., Switch on the merry-go-round., "Would you run the carousel for me?", Throw the lever on the carousel., Let me have a carousel ride.]
    deed: started the carousel
    when: inventory.ride_ticket
    refusal: No ticket, no ride.
characters:
  dot:
    name: Dot Malloy
    role: the keeper of the refreshment and novelty stand
    personality: brassy, quick and soft underneath
    background: You left a Toledo laundry for the carnival twelve years ago.
    knowledge: [Every newcomer may have one free ride ticket from you., Gus runs the rides.]
    cannot_know: [television, computer]
    samples:
      - {player: "Busy night?", reply: "Honey, I've seen livelier crowds at a wake."}
    location: midway
    actions: [point, open_shop, trade, give_item, call_guards, end_conversation]
    sells: [popcorn, candy_apple, kewpie_doll, straw_hat]
    gives:
      ride_ticket: {once: true}
  zora:
    name: Madame Zora
    role: the fortune teller and seller of charms
    personality: theatrical, shrewd and a little lonely
    background: You have travelled with Colonel Pruitt for twenty years.
    knowledge: [You read each visitor's palm once and for free.]
    cannot_know: [television, computer]
    secrets:
      birthplace: {text: You were born Edna Kowalski in Milwaukee., when: trust >= 5, words: [Edna, Milwaukee]}
    location: fortune_tent
    actions: [point, open_shop, trade, give_quest, complete_quest, read_palm, end_conversation]
    sells: [rabbits_foot, tonic, tarot_deck, candle]
    quests: [lost_locket]
  gus:
    name: Gus Tolliver
    role: the boss roustabout
    personality: gruff, tired and fair
    background: You lost your farm to the bank in 1931.
    knowledge: [You run the carousel for anybody with a ticket., There is powder for one more shot of the show cannon.]
    cannot_know: [television, computer]
    location: midway
    actions: [point, lead, follow, stop_following, give_quest, complete_quest, take_item, call_guards, fire_cannon, start_carousel, end_conversation]
    takes: [wrench, telegram]
    quests: [runaway_pony]
