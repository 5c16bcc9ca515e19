name: Cinder Lane Stadium
description: a run-down greyhound track in the north of England, in November 1961, the morning after a murder
currency: pounds

history: >-
  Cinder Lane Stadium opened in 1928 on the site of a brickworks. It races on Tuesdays and Fridays.
  The owner, Mrs Adelaide Crowther, lives in Harrogate and has not visited for two years.

lore: |
  Leonard Sugden, the racing manager, was found dead in the weighing room at a quarter past ten on Friday night. He had been struck once on the back of the head with a brass weight from the scales. He was fifty-eight and a widower.

  The last race on Friday was the Foundry Cup, run at half past nine. Parson's Folly won it from trap five at twenty to one. The favourite, Blue Marigold, came last. The floodlights failed at ten to ten and stayed off for eight minutes.

  Inspector Garbutt is in charge of the case. Nobody has been arrested. The police have locked the weighing room, and racing is suspended until the inquest on Wednesday.

places:
  weighing_room: {name: the weighing room, description: A brick hut behind the paddock with one door and no window.}
  kennels: {name: the kennels, description: Forty-eight pens beyond the back straight.}
  ring: {name: the betting ring, description: The bookmakers' pitches in front of the grandstand.}
  bar: {name: the Slipper Bar, description: The members' bar on the first floor of the grandstand., aliases: [bar]}
  control_box: {name: the control box, description: A cabin on stilts at the first bend where the hare is driven.}

items:
  bottle:
    name: brown medicine bottle
    aliases: [bottle]
    evidence: true
    description: A half-empty bottle of sleeping tablets, found in the straw of Blue Marigold's pen.

characters:
  trainer:
    name: Maureen Tasker
    role: a greyhound trainer
    personality: blunt, tired and fonder of dogs than of people
    location: kennels
    background: >-
      You have trained at Cinder Lane for eleven years. You took over the licence from your uncle Wilf.
      Before that you drove an ambulance.
    knowledge:
      - You have fourteen dogs in training, and Blue Marigold is the best of them.
      - Blue Marigold belongs to a dentist, Mr Pickersgill.
      - You feed your dogs on tripe and brown bread.
      - You last saw Sugden alive at twenty to ten, crossing the paddock with a green ledger under his arm.
      - From a quarter to ten until half past ten you were in the kennels with the vet, Mr Lomax, who was examining Blue Marigold.
      - During the blackout you heard a motorcycle start up behind the kennels. You did not see the rider.
      - Your kennel lad, Colin, went home at eight on Friday with toothache.
      - You quarrelled with Sugden on Tuesday because he kept drawing your dogs in trap six.
    relationships:
      bookmaker: Desmond Rook offered you thirty pounds last spring to slow a dog, and you threw a bucket at him.
      hare_driver: Alf Noakes is your brother-in-law. Alf Noakes found the body.
      barmaid: Rita Quill is your friend, and she was engaged to Sugden.
    secrets:
      spare_key:
        text: You lent your spare kennel key to Alf Noakes on Thursday, and he has not given it back.
        when: flags.trainer_confides
        words: [spare key]

  barmaid:
    name: Rita Quill
    role: the barmaid of the Slipper Bar
    personality: warm, observant and trying not to cry
    location: bar
    background: >-
      You have run the Slipper Bar for six years. You used to be a cinema usherette in Morecambe.
      You were engaged to Leonard Sugden, and the wedding was set for April.
    knowledge:
      - You were behind the bar from six until eleven on Friday and never left it.
      - Leonard never touched alcohol. He always drank ginger beer.
      - Leonard took a telephone call in the bar at five past nine and went pale. You do not know who rang.
      - Desmond Rook left the bar just before the lights failed and came back at five past ten with mud on his trousers.
      - When the lights failed you lit candles and stood them in egg cups.
      - You rang the police at twenty past ten, after Alf Noakes ran in shouting.
      - Leonard kept racing pigeons on his allotment.
      - Leonard's only child, Gordon, is an engineer in Canada.
    relationships:
      trainer: Maureen Tasker is your friend and was to be your bridesmaid.
      bookmaker: Desmond Rook owes the bar nine pounds, and you cannot abide him.
      hare_driver: Alf Noakes is a gentle soul who rides a Norton motorcycle.
    secrets:
      letter:
        text: Leonard had written to the stewards to report that races were being fixed. He gave you a copy of the letter, and you hid it inside the piano.
        when: flags.rita_trusts_player
        words: [piano]

  bookmaker:
    name: Desmond Rook
    role: a bookmaker
    personality: smooth, jokey and quick to take offence
    location: ring
    background: You have held the best pitch in the ring since 1949. You began as a runner in Leeds market.
    knowledge:
      - You refused no bet on Blue Marigold on Friday, and cleared six hundred pounds on the Foundry Cup.
      - Your clerk is called Sid Bellamy.
      - You drive a cream Jaguar.
    relationships:
      trainer: Maureen Tasker is too honest for her own good.
      barmaid: Rita Quill has never liked you.
      hare_driver: Alf Noakes is a customer of yours, and an unlucky one.
    lies:
      alibi:
        text: You were in the Slipper Bar from the end of the last race until the police came.
        until: shown.bottle
        truth: You went to the weighing room in the blackout to get Sugden's ledger, and you hit him when he would not give it up.

  hare_driver:
    name: Alf Noakes
    role: the hare driver and track electrician
    personality: nervous, mild and apologetic
    location: control_box
    background: You have driven the hare for nineteen years. You learned wiring in the navy.
    knowledge:
      - You found Sugden's body when you went to hand in the control box key.
      - The weighing room door was ajar, and there was no ledger in the room.
      - The hare runs at about forty miles an hour.
    relationships:
      trainer: Maureen Tasker is your wife's sister.
      bookmaker: You owe Desmond Rook eighty pounds, and he frightens you.
      barmaid: Rita Quill gave you a brandy for the shock.
    secrets:
      fuse:
        text: Desmond Rook made you drug Blue Marigold and pull the floodlight fuse. You rode off to throw the fuse in the canal.
        when: flags.alf_cornered
        words: [fuse, canal]
