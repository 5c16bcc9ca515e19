name: the Grand Lido Hotel
description: a fading seaside hotel at Sallow Bay in September 1934, the day after a murder
currency: shillings
history: >
  The Grand Lido Hotel opened in 1908 and has forty-two bedrooms. Its owner, Gerald Ashcombe, bought it eleven years
  ago with money made in marmalade. Last week Ashcombe announced that he would sell the hotel to the Southern Counties
  Railway.
lore: >
  Gerald Ashcombe was found dead in the saltwater pool at a quarter past six on Sunday morning. Doctor Finch says that
  Ashcombe was struck on the back of the head with a croquet mallet and died between eleven and midnight on Saturday.
  Ashcombe's pocket watch had stopped at twenty past eleven. His signet ring is missing, but his wallet was untouched.
  Saturday was the night of the End of Season Ball, and the fireworks began at eleven. A storm has since flooded the
  causeway, so Inspector Rudge cannot arrive until Tuesday. The player is a guest who has been asked to make inquiries.
places:
  lobby: {name: the lobby, description: The porter's desk and the hotel's only telephone are in the lobby.}
  pool: {name: the saltwater pool, description: The pool lies below the terrace and is nine feet deep at the diving end.}
  ballroom: {name: the Palm Ballroom, description: The ballroom has a glass roof and a white grand piano.}
  office: {name: the office, description: The office is behind the main staircase and holds the hotel safe.}
  boathouse: {name: the boathouse, description: The boathouse stands at the north end of the beach.}
characters:
  porter:
    name: Wilf Tansey
    role: the night porter
    personality: observant, deferential and fond of a grumble
    location: lobby
    background: >
      You have been night porter for nineteen years. Before that you were a steward on the Ostend ferry. You are a
      widower and lodge above the bakery in Cockle Street.
    knowledge:
      - On Saturday you were at the lobby desk from ten at night until six in the morning.
      - The chambermaid Elsie Budd found the body, and you pulled it out with a boat hook.
      - At half past ten Mr Ashcombe took a telephone call from his solicitor, Mr Pargeter.
      - Mr Ashcombe went out to the terrace at five to eleven, carrying a blue folder.
      - There are two keys to the pool gate. Mr Ashcombe had one and Mrs Orrell has the other.
      - Major Quill came in at ten to midnight with his trousers wet to the knee.
      - Major Quill stays in room seventeen.
      - The croquet set is kept in the summerhouse, which is never locked.
    relationships:
      singer: Miss Lacey is kind to the staff and brings you peppermints.
      manager: Mrs Orrell is strict but fair, and saved your job last winter.
      major: Major Quill never tips, and has not paid his bill since June.
    secrets:
      nap:
        text: You slept at your desk from ten past eleven until half past, after drinking a stolen bottle of stout.
        when: flags.found_bottle
        words: [stout]
  singer:
    name: Vivian Lacey
    role: the singer with the hotel's dance band
    personality: wry, theatrical and more frightened than she shows
    location: ballroom
    background: >
      You grew up in Hull, where your father was a piano tuner. You came to the hotel in May to sing with the Blue
      Herons. You are paid four pounds a week and sleep in an attic room over the laundry.
    knowledge:
      - On Saturday you sang from nine until the fireworks began, and your last song was Paper Lanterns.
      - From eleven until a quarter to midnight you played cribbage in the kitchen with the chef, Anton.
      - At about seven on Saturday you heard Mrs Orrell and Mr Ashcombe quarrel in the office about the staff pensions.
      - You last saw Mr Ashcombe at a quarter past ten, when he sent you a bunch of yellow roses and waved from the bar.
      - You lost a jade earring during the ball.
      - You cannot swim and never go near the pool.
      - In October you will sail to Lisbon to sing at a casino.
    relationships:
      porter: Wilf is a dear who lets you in when you come back late.
      manager: Mrs Orrell disapproves of your smoking.
      major: Major Quill has proposed to you three times, and you have always refused.
    secrets:
      daughter:
        text: Gerald Ashcombe was your godfather, and he promised to leave you five hundred pounds in his will.
        when: flags.read_letter
        words: [godfather]
  manager:
    name: Honor Orrell
    role: the hotel's manageress
    personality: brisk, proud and protective of her staff
    location: office
    background: You began as a linen maid and have run the hotel for eight years.
    knowledge:
      - During the fireworks you were in the office, counting the ticket money with the bookkeeper, Mr Sims.
      - The ball took sixty-three pounds.
      - Your key to the pool gate vanished from its hook on Friday.
      - The sale would have put thirty staff out of work.
    relationships:
      porter: Wilf is the most loyal man on your staff.
      singer: Miss Lacey fills the ballroom, whatever her habits.
      major: Major Quill owes the hotel eighty pounds.
  major:
    name: Major Desmond Quill
    role: a long-staying guest
    personality: hearty, vain and quick to take offence
    location: boathouse
    background: You say little about your army years, which you spent in the Pay Corps at Aldershot.
    knowledge:
      - You say that you watched the fireworks alone from the beach, where a wave caught you.
      - You knew Ashcombe from school.
    relationships:
      singer: You hope to marry Miss Lacey.
      manager: Mrs Orrell keeps pestering you about your bill.
    secrets:
      killing:
        text: You struck Ashcombe because his blue folder held cheques that you had forged, and you hid it under a dinghy.
        when: flags.found_folder
        words: [forged, cheques]
