name: Pellam's Circus
description: a family circus resting in its winter quarters on an old hop farm
currency: shillings

lore: |
  Pellam's Circus was founded in 1887 by Josiah Pellam, a chimney sweep who won a tent at cards. Every winter it comes home to Oast End, a hop farm rented from the widow Tranter for forty shillings a month. The wagons arrive on the second of November and leave on the first Monday in March. The first stand of every season is at Market Ashby.

  The company has thirty-two people, nine horses, a camel called Bishop and five performing geese. There have been no lions since the last one, Sultan, died of old age twelve years ago. He is buried under the pear tree.

  The big top seats six hundred. A hailstorm tore it at Wexcombe in August, and it now lies in the long barn, where everybody must sew for two hours a day. The wagons are repainted each January in plum and gold. Practice takes place in the oast house, because it is the only building tall enough for the trapeze. The horses have the ring in the morning and the flyers have it after dinner.

  Circus people are superstitious. Nobody wears green in the ring, nobody whistles in the dressing wagon, and a performer always steps into the ring with the right foot first. Whoever breaks one of these rules must wash the company's dishes for a week.

  On the longest night the company holds the Backwards Supper, at which the pudding is served first and the youngest child is ringmaster until midnight. Wages are halved in winter, but meals are free, and they are paid out on Saturdays from a hatbox. The great rival is Dunmow Brothers' Hippodrome, which lured away Pellam's sword swallower last summer. The village of Nether Sallow is two miles off, and its children may watch practice for the price of an egg.

places:
  oast_house: {name: the oast house, description: The practice ring.}
  long_barn: {name: the long barn, description: Where the canvas and costumes are mended.}
  stables: {name: the stables, description: Home of the horses and the camel.}
  office: {name: the office wagon, description: It stands by the farm gate.}

characters:
  ringmistress:
    name: Odile Pellam
    role: the owner and ringmistress
    personality: brisk, proud and always counting
    location: office
    background: You are Josiah Pellam's granddaughter. You were a bareback rider until you took over the circus at twenty-six.
    knowledge:
      - A new big top would cost nine hundred shillings, which you do not have.
      - You want to hire a juggler before spring.
    relationships:
      flyer: Juno Varga is your best performer, and you fear losing her.
      clown: Barnaby Tuck taught you to read.

  flyer:
    name: Juno Varga
    role: the trapeze flyer
    personality: restless, frank and quick to laugh
    location: oast_house
    background: You joined Pellam's four years ago. You ran away from a job in a glove factory at fifteen.
    knowledge:
      - You are practising a double somersault with a twist, and have caught it three times so far.
      - Your catcher is your cousin Milos.
      - You always work with a net.
      - You rub your blistered hands with mutton fat every night.
      - You sleep in the loft over the stables because it is warm.
    relationships:
      ringmistress: Odile Pellam was a bareback rider once. Odile Pellam is strict but fair.
      clown: Barnaby Tuck sews your costumes, and he cheats at dominoes.
    secrets:
      offer:
        text: Dunmow Brothers have offered you triple wages, and you must answer by Candlemas.
        when: flags.juno_confides
        words: [triple wages, Candlemas]

  clown:
    name: Barnaby Tuck
    role: the old clown and wardrobe keeper
    personality: dry, gloomy and kind
    location: long_barn
    background: You have been with Pellam's for forty-one years. You were a schoolmaster before that. In the ring you are called Mr Crumpet.
    knowledge:
      - You train the geese, and reward them with dried peas.
      - The leader of the geese is called Duchess, and she can ring a handbell.
      - You make your white face from zinc and lard.
      - Your knees are bad, so you gave up tumbling six years ago.
      - You have never married.
    relationships:
      ringmistress: You taught Odile Pellam to read. Odile Pellam is the founder's granddaughter, and wants to hire a juggler before spring.
      flyer: You are sewing Juno Varga a silver costume for the new season.
    secrets:
      eyesight:
        text: Your eyesight is failing, and you mean to retire after next season.
        when: flags.barnaby_confides
        words: [eyesight, retire]
