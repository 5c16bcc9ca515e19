name: the Concord
description: a league of nine worlds joined by gates, seen from its capital station, Meridian Ring
modern: true
currency: marks
history: |
  The Concord is a league of nine settled worlds, joined by gates and governed from Meridian Ring. Its calendar counts the years from the first landing on Aster.

  Five arkships left Earth together: the Perseverance, the Long Patience, the Halcyon Daughter, the Tern and the Quiet Promise. Only four of them ever arrived.

  The Perseverance landed on Aster in year 1 with twelve thousand sleepers. Captain Imre Solano commanded her. He refused to leave the bridge until the last sleeper had woken.

  The Long Patience reached Brume in year 4 with nine thousand sleepers. Captain Adaeze Whitlock brought it down in the sea, where its hull still serves as a breakwater.

  The Halcyon Daughter reached Cinder in year 7 with six thousand sleepers. Her captain, Jun Takeda, had been promised grassland and found nothing but ash.

  The Tern reached Dovetail in year 11 with four thousand sleepers. Its captain was Petra Lindqvist. She had been the ship's dentist until the senior officers died.

  The Quiet Promise vanished with fifteen thousand sleepers under Captain Osei Brandreth. Its last message was a single word, repeated for an hour: orchard.

  The first child born on Aster was Lucia Ferreira, in year 2. She became a surveyor and mapped the southern continent on foot. She lived to be a hundred and four.

  The Hungry Winter struck Aster in year 9, when a grey mould ruined the wheat. The settlers survived by eating the algae from their ship's air tanks.

  The agronomist Bela Okonkwo bred a mould-proof barley in year 13. He gave the seed away and died poor. Farmers still leave the first sheaf on his grave.

  Radio contact between Aster and Brume was made in year 19. The first message took three years to arrive and asked whether anyone had coffee plants.

  The physicist Sunniva Rao discovered the gate principle in year 42. She was working as a night clerk in a grain depot. She wrote the proof on the backs of delivery slips.

  The first gate, called Threshold, opened between Aster and Brume in year 58. The engineer Mattias Oyelaran built it from the engines of the Perseverance.

  The first living thing to pass through a gate was a hen named Admiral. She came out unharmed and laid an egg the same afternoon.

  The second gate, called Lintel, opened between Aster and Cinder in year 66. The engineer Corazon Veldt built it in six years, using convict labour.

  The third gate, called Postern, opened between Brume and Dovetail in year 73. The brothers Anton and Pavel Mirsky built it and never spoke to each other afterwards.

  The fourth gate, called Wicket, opened between Cinder and Ember in year 89. It is the narrowest gate, and admits no ship wider than sixty metres.

  The fifth gate, called Portico, opened between Aster and Fallow in year 102. The farming cooperatives paid for it with thirty years of promised harvests.

  The sixth gate, called Turnstile, opened between Dovetail and Gannet in year 118. Its designer, Hana Delacroix, was only twenty-three when the work began.

  The seventh gate, called Keyhole, opened between Gannet and Hollow in year 140. It drifts slightly and must be towed back into position every eleven months.

  The eighth gate, called Farewell, opened between Fallow and Isolde in year 171. No gate has been successfully opened since, though three attempts have been made.

  The Tariff War between Aster and Cinder lasted from year 77 to year 81. It began when Aster put a tax on drinking water shipped through Lintel.

  The Battle of Lintel in year 79 destroyed forty-one ships. Admiral Ruth Castellan won it for Cinder by hiding her fleet inside a convoy of ice barges.

  The Treaty of Glass ended the Tariff War in year 81. It was signed in a greenhouse on Brume, and it forbids any tax on water for ever.

  The Concord was founded in year 95 by the Charter of Meridian. Five worlds signed at first, and the others joined as their gates opened.

  The Charter of Meridian was drafted by the jurist Emeka Thorne. He finished it in nineteen days while confined to bed with a broken hip. It has sixty-four articles.

  Meridian Ring was completed in year 110 after fifteen years of work. The architect Liesl Amadi designed it. She suffered from space sickness and never once visited.

  The first Speaker of the Concord was Oriel Nakamura of Brume, who served from 95 to 107. She had been a harbour pilot, and she retired to keep ducks.

  The second Speaker was Dmitri Achebe of Aster, who served from 107 to 119. He introduced the common currency and the common clock.

  The third Speaker was Yara Castellan of Cinder, the admiral's daughter, who served from 119 to 125. She resigned after her husband was caught selling gate schedules.

  The fourth Speaker was Tobias Wren of Fallow, who served from 125 to 143. He founded the free schools, and he answered every child's letter by hand.

  The fifth Speaker was Malika Strand of Dovetail, who served from 143 to 149. She was shot at the opera by her own bodyguard, Cassian Roake.

  The sixth Speaker was Henrik Obuya of Ember, who served from 149 to 167. He ruled by emergency decree, and his portrait hangs facing the wall.

  The seventh Speaker was Perpetua Lim of Gannet, who served from 167 to 185. She emptied the political prisons on her first morning in office.

  The eighth Speaker was Anselm Duarte of Hollow, who served from 185 to 203. He was deaf from birth, and in his time the whole Assembly learned to sign.

  The ninth Speaker was Ksenia Marlowe of Aster, who served from 203 to 209. She lost her office over the cost of a failed gate.

  The present Speaker is Idris Valcourt of Isolde, elected in year 209. He was a veterinary surgeon before he entered politics. The present year is 214.

  The Ash Strike of year 98 shut the mines of Cinder for two hundred days. Its leader, Magda Orlov, won the miners a six-hour shift.

  The Net Strike of year 131 kept the fishing fleet of Brume in harbour for ninety days. Its leader, Colm Adeyemi, won pensions for the families of the drowned.

  The Lamp Strike of year 176 darkened the docks of Meridian Ring for twelve days. Its leader, Suki Brannigan, won free air for every dock worker.

  The Glass Lung epidemic began on Cinder in year 112 and killed thirty thousand people. Doctor Farid Engstrom traced it to dust in the mask filters.

  The Blue Sleep epidemic began on Brume in year 136 and killed eight thousand people. Doctor Noor Halvorsen found the cure in eel blood. She tested it first on herself.

  The Red Tremor epidemic began on Fallow in year 188 and killed two thousand people. Doctor Paulo Ishikawa stopped it by burning the entire rye harvest.

  The Machine Petition of year 122 was the first request by artificial minds for legal rights. A harbour computer named Tolliver delivered it, and the Assembly laughed.

  The Waking Act of year 169 made artificial minds citizens. It passed by a single vote, cast by a delegate who was carried in on a stretcher.

  The Gannet Secession lasted from year 152 to year 158. It began when Speaker Obuya seized the fuel refineries, and it cost seventy thousand lives.

  The rebels of Gannet were led by Commodore Ilse Varga. She had been a teacher of geometry. She lost an eye at Turnstile and wore a copper patch thereafter.

  The Siege of Turnstile in year 155 lasted four hundred days. The defenders grew mushrooms in their torpedo tubes and surrendered only when the water froze.

  The loyalist fleet in the Secession was led by Admiral Konrad Mbeki. He refused an order to bombard the cloud cities, and was dismissed the same night.

  The Treaty of Feathers ended the Gannet Secession in year 158. It was signed aboard the hospital ship Clemency, and it returned half the refineries to Gannet.

  The Treaty of Salt settled a fishing quarrel between Brume and Dovetail in year 127. It was signed on a raft, because neither side would visit the other.

  The Treaty of Candles brought Hollow into the Concord in year 144. It promises that no outsider will ever shine a floodlight in the deep caves.

  The Spindle Fire of year 161 killed six hundred people on Meridian Ring. It started in a noodle kitchen. Open flames have been banned on the Ring ever since.

  The Great Quake of year 147 levelled the city of Old Kiln on Ember. The survivors rebuilt forty kilometres to the east, on enormous steel springs.

  The liner Evening Star broke apart inside Postern in year 180 with nine hundred passengers. The only survivor was a cabin boy, Teo Marchetti, who had hidden in a freezer.

  The ore carrier Morning Star struck the rim of Wicket in year 183. Nobody died, but the gate was closed for fourteen months and Ember nearly starved.

  The survey ship Northern Star discovered Isolde in year 150. Her captain, Wilhelmina Sato, named the planet after a cat she had owned as a girl.

  The pirate Lazlo Quince raided the Dovetail lanes from 190 to 197. He always left his victims enough fuel to get home. He was finally betrayed by his tailor.

  The pirate Mother Vesper raided the Gannet lanes from 199 to 206. She was never caught. Her ship, the Unpaid Bill, was found empty with the table laid.

  The Paper Panic of year 193 ruined eleven banks in a week. It began when a junior clerk noticed that the same asteroid had been mortgaged forty times.

  The ninth gate, called Hope, collapsed during its first test in year 208. It had cost eighty billion marks, and its wreck still glows at night above Isolde.

  In year 212 a listening post on Isolde picked up a signal resembling the beacon of the Quiet Promise. The operator, Nils Abara, recorded it for six minutes before it stopped.

  The cruiser Diligent was sent to trace the Isolde signal in year 213, under Captain Rosalind Achterberg. It is expected to return in year 220.
lore: |
  Aster is the oldest and most crowded world, with forty million people. Its capital is Firstfall, a city of white brick built around the landing scar.

  Brume is an ocean world of eleven million people. Its capital is Anchorhold, which floats on pontoons and is towed south every winter to escape the ice.

  Cinder is a volcanic world of seven million people. Its capital is Deepdraft, dug into the wall of a dead crater to shelter it from falling ash.

  Dovetail is a pair of planets that circle each other, with nine million people between them. Its capital is Mortise, on the larger of the two.

  Ember is a desert world of three million people beneath a dim red sun. Its capital is New Kiln, where the streets are roofed with canvas.

  Fallow is a grassland world of fourteen million people, and feeds half the Concord. Its capital is Tithe, whose grain towers can be seen from orbit.

  Gannet is a gas giant whose two million people live in balloon cities. Its capital is High Roost, which hangs from seven hundred separate envelopes.

  Hollow is an airless moon whose eight hundred thousand people live in caves. Its capital is Undercroft, five kilometres below the surface, beside a warm lake.

  Isolde is a frozen frontier world of ninety thousand people. Its capital is Lastlight, a single street of heated huts with a landing field at one end.

  A day on Aster lasts twenty-six hours. The two spare hours are called the slack, and no employer may ask anyone to work during them.

  A day on Brume lasts nineteen hours. Its people sleep in two short spells, timed by the tides and not by the sun, which they seldom see.

  A day on Cinder lasts thirty-one hours. Sirens mark the morning and the evening, because the ash clouds make noon and midnight look much alike.

  A day on Dovetail lasts fifty hours. Each planet eclipses the other at midday, and the shops close for the forty minutes of darkness.

  Ember keeps one face to its sun and has no night. Its people wear blindfolds to bed, and an embroidered blindfold is a common present.

  A day on Fallow lasts twenty-three hours. Its year is so long that farmers bring in three harvests between one winter and the next.

  A day on Gannet lasts ten hours. The balloon cities ignore it entirely and keep the clock of Meridian Ring behind heavy curtains.

  Hollow measures time by the dripping of a single stalactite, called the Grandmother. Ten thousand of her drops make one working shift.

  Night on Isolde lasts for seventy standard days. The settlers spend it together in one hall, mending equipment and putting on very long plays.

  The governor of Aster is Celeste Okoro. She made her fortune in lifts and escalators. She is now in her third term and says it will be her last.

  The governor of Brume is Magnus Teague. He was a salvage diver for twenty years. He holds his meetings standing up, to keep them short.

  The governor of Cinder is Zofia Orlov, a great-granddaughter of the strike leader. She still works one shift a month underground, and draws a miner's wage.

  Dovetail has two governors, the twins Arun and Mira Pell. Each rules one planet, and they change places every new year to prevent favouritism.

  The governor of Ember is Hassan Lindgren. He is a poet who stood for election to win a bet. He has tried twice to resign.

  The governor of Fallow is Bridget Nwosu. She breeds prize oxen, and she once settled a boundary dispute by ploughing the line herself.

  The governor of Gannet is Stellan Varga, a grandson of the rebel commodore. He refuses to set foot on Meridian Ring and attends by hologram.

  The governor of Hollow is an artificial mind named Patience. It is the first machine to govern a world, and it was elected unopposed in year 210.

  The governor of Isolde is Tamsin Rook. She is also the postmistress and the only qualified midwife. She governs on alternate afternoons.

  Aster exports medicines and precision instruments. Its largest firm is Solano Optical, which grinds the lenses for every navigation telescope in the fleet.

  Brume exports kelp cloth and smoked fish. Its largest firm is the Whitlock Cooperative, in which every newborn on the planet is given one share.

  Cinder exports iridium and hull plate. Its largest firm is Takeda Deep, whose lowest gallery lies nine kilometres down and is cooled with liquid nitrogen.

  Dovetail exports starships. Its largest firm is the Mirsky Yards, which hang at the balance point between the two planets and launch thirty hulls a year.

  Ember exports solar glass and pepper. Its largest firm is Red Acre, which owns every well on the dayward side and is generally disliked.

  Fallow exports barley, beef and wool. Its largest firm is United Sheaf, whose harvesters are so large that their crews live aboard all season.

  Gannet exports helium fuel. Its largest firm is Updraft, whose skimmer pilots earn triple pay and must retire at the age of thirty-five.

  Hollow exports memory crystal, in which artificial minds are housed. Its largest firm is Stillwater Lattice, which takes seven years to grow each stone.

  Isolde exports nothing but ancient ice, sold to luxury bars at two hundred marks a kilo. The settlers find this extremely funny.

  At a wedding on Aster, the couple plant a pear tree together. The marriage is not considered binding until the tree has borne fruit.

  At a wedding on Brume, the couple are tied at the wrist and jump into the sea. The guests may not eat until both have climbed out.

  At a wedding on Cinder, the couple exchange breathing masks. Each has spent the previous month sewing the other's filters by hand.

  At a wedding on Dovetail, the couple stand on different planets and signal their vows with mirrors. They meet afterwards at the shipyards.

  At a wedding on Ember, the couple drink from one cup of water before witnesses. To spill any is thought to foretell a quarrelsome house.

  At a wedding on Fallow, the neighbours build the couple a barn in a single day. The bride drives the last nail and the groom cooks supper.

  At a wedding on Gannet, the couple walk a tightrope from opposite ends and meet in the middle. Safety lines have been compulsory since year 174.

  At a wedding on Hollow, every lamp is put out, and the couple must find each other in the crowd by humming a tune agreed beforehand.

  At a wedding on Isolde, the couple trade their left gloves. Married settlers can therefore be recognised at a distance by their mismatched hands.

  The dead of Aster are buried upright, facing the part of the sky where Earth lies. Mourners wear yellow for forty days.

  The dead of Brume are sewn into sailcloth and sunk over the Whitlock Trench. Mourners eat no fish for a month afterwards.

  The dead of Cinder are lowered into the lava of Mount Sorrel. Their work tags are hung in the union hall, where there are now half a million.

  The dead of Dovetail are cremated, and the ashes are divided between the two planets. Mourners wear one white shoe and one black.

  The dead of Ember are carried into the dark hemisphere and left in the frost. The journey takes nine days, and the bearers may not speak.

  The dead of Fallow are composted and spread on the family's own fields. The next loaf from that ground is shared with their enemies.

  The dead of Gannet are dropped into the clouds wearing paper wings. Children are told that they go on falling for ever and enjoy it.

  The dead of Hollow are laid under dripping water until the limestone covers them. Families visit once a year to see how the work is coming along.

  The dead of Isolde are set in clear blocks of ice along the landing field, so that they can see who arrives. There are now three hundred and six.

  People on Aster greet each other by touching two fingers to the forehead. The gesture comes from checking newly woken sleepers for fever.

  People on Brume greet each other by asking, Are you dry? The polite answer is, Dry enough, even if one is standing in the water.

  People on Cinder greet each other by tapping twice on the chest. Shaking hands is thought dirty, and offering to do so is a mild insult.

  People on Dovetail say every greeting twice, once for each planet. Saying goodbye only once means that the speaker hopes never to meet again.

  People on Ember greet a stranger by stepping aside to offer their own patch of shade. The stranger should decline once and then accept.

  People on Fallow greet each other by guessing tomorrow's weather. It is rude to agree, so even a short meeting begins with an argument.

  People on Gannet greet each other by stating their weight, a habit from the days when every kilo aboard a balloon had to be counted.

  People on Hollow greet each other by clicking the tongue. A native can tell from the echo roughly how large a cave is and who is in it.

  People on Isolde greet each other by inspecting the other person's nose for frostbite. Visitors usually find this alarming for the first week.

  The favourite dish of Aster is sleeper's pie, made of algae and onions. It is eaten in memory of the famine, and nobody pretends to like the crust.

  The favourite dish of Brume is glassfin stew, cooked in seawater with sour kelp. The fish is transparent, so the bowl appears to be empty.

  The favourite dish of Cinder is vent bread, a black loaf baked for eleven hours in a volcanic crack. It keeps for a year.

  The favourite dish of Dovetail is the double dumpling, sweet at one end and salty at the other. Which end to start from is a political question.

  The favourite dish of Ember is scorch, a paste of crickets and red pepper. Children are given their first spoonful on their fifth birthday.

  The favourite dish of Fallow is harvest wheel, a barley cake stuffed with beef and plums. A proper one needs two people to carry it.

  The favourite dish of Gannet is puff, a whipped egg foam so light that it is served under a net. It is eaten with tweezers.

  The favourite dish of Hollow is pale soup, made of cave mushrooms and blind shrimp. It glows faintly, which helps the diner to find it.

  The favourite dish of Isolde is brick, a frozen slab of butter, oats and berries. It is cut with a saw and thawed in the cheek.

  The usual drink on Aster is a pear brandy called landfall. It is always poured by the youngest person at the table.

  The usual drink on Brume is a kelp beer called bilge. The first mouthful is spat over the side for the drowned.

  The usual drink on Cinder is a smoky spirit called clinker. It is served in iron cups, because it slowly eats through tin.

  The usual drink on Ember is a cactus milk called mercy. It contains no alcohol, but three glasses will make the tongue go numb.

  The usual drink on Gannet is a sparkling wine called vertigo. Pilots are forbidden to touch it within twenty hours of a flight.

  Waking Day is celebrated on Aster on the first day of spring. Everyone stays in bed until a child comes round with a bell.

  The Night of Hulls is celebrated on Brume at the highest tide of the year. Families float lanterns, one for each boat they have lost.

  Clearsky is celebrated on Cinder whenever the stars become visible, which happens about once in three years. All work stops and all small debts are forgiven.

  The Crossing is celebrated on Dovetail at midsummer. Every household swaps homes for a week with a household on the other planet.

  The Feast of Shadows is celebrated on Ember when its small moon covers the sun. It lasts eight minutes, and people prepare for months.

  Last Sheaf is celebrated on Fallow after the third harvest. The slowest reaper is crowned with thistles and may give orders to anyone until dawn.

  Kite Week is celebrated on Gannet on the anniversary of the Secession. The kites are copper coloured, and the government pretends not to know why.

  The Great Hush is celebrated on Hollow at the year's end. Nobody speaks for three days, and all the pumps are stopped for one hour.

  Sunreturn is celebrated on Isolde when the long night ends. The first person to see the sun is excused from washing dishes for a year.

  The bellwether is a six-legged grazing animal of Aster. It hums before earthquakes, and so most schools keep one in the playground.

  The lanternback is a sea creature of Brume that grows to ninety metres. It is harmless, but sailors sometimes mistake its lights for a harbour.

  The slagworm is a burrowing animal of Cinder that eats sulphur. Miners follow its tunnels to find ore, and consider it unlucky to kill one.

  The ferrybird of Dovetail was once believed to fly between the two planets. In fact there are two separate species, which merely look alike.

  The glass scorpion is the most dangerous animal on Ember. Its sting kills in four hours, unless the wound is soaked in vinegar.

  The thatcher is a rodent of Fallow that weaves huts out of grass. It steals spoons, and a single nest has been found holding two hundred.

  The drifter is a living gasbag of Gannet, as large as a stadium. It follows the cities about, apparently because it likes their music.

  The whisper moth of Hollow repeats the last sound it heard. For this reason private business is never discussed near a wardrobe.

  The snow hound of Isolde is not a dog but a kind of warm-blooded crab. It can pull a sledge for sixty kilometres without resting.

  The Assembly of the Concord has one hundred and eighty delegates, twenty from each world. It meets in the Round Chamber on Meridian Ring.

  The Speaker is elected by the Assembly for a term of six years, and may serve three terms. The badge of office is a plain steel spanner.

  The High Bench is the supreme court of the Concord and has seven judges. They wear identical masks, and their names are published only after they die.

  The Gate Wardens operate all eight gates and answer to no single world. They wear grey, give up their surnames, and serve for twenty-five years.

  The head of the Gate Wardens is First Warden Ottoline. She joined at sixteen after stowing away on a tug. She is said to know every timetable by heart.

  The Lane Patrol is the Concord's police force in space, with two hundred cutters. Its commander is Marshal Dacian Frey, who began his career as a smuggler.

  The Concord Navy is limited by law to thirty warships. Its flagship is the Forbearance, commanded by Admiral Leocadia Hunt, and it has never fired a shot.

  The Office of Measures checks every scale, clock and air gauge in the Concord. Its inspectors may enter any building without a warrant.

  The Seed Office keeps samples of every crop brought from Earth, in a vault beneath Isolde. Its keeper, Jonas Ekwueme, has not taken a holiday in eighteen years.

  The Courier Service carries all messages between worlds, since radio cannot pass through a gate. Its ships are painted orange and always have right of way.

  The currency of the Concord is the mark, divided into one hundred bits. The coins are ceramic and have a hole in the centre for stringing.

  Citizens may vote from the age of seventeen. Anyone who misses three elections in a row must spend a week cleaning the public air filters.

  Tampering with an air supply is the gravest crime in the Concord. The punishment is exile for life to the prison asteroid Oubliette.

  Smuggling live seeds between worlds is punished by two years of labour. The law dates from year 133, when a Fallow thistle overran half of Dovetail.

  Forging a gate permit is punished by a fine of five thousand marks, and the ship is impounded for a year and a day.

  Copying an artificial mind without its consent is treated as kidnapping. The copy becomes a citizen at once and may sue for its upkeep.

  Ignoring a distress call costs a captain the licence for ever. The rule is called Marchetti's Law, after the boy whom three ships passed by.

  Firearms are forbidden on Meridian Ring, even to the police. The constables carry glue throwers, and the solvent is kept at the courthouse.

  Cloning a human being has been illegal since year 139, when the magnate Rufus Kade left his fortune to eleven copies of himself. The lawsuit continues.

  Passage through Threshold costs forty marks a head. It is the busiest gate, and handles about three hundred ships on an ordinary day.

  Passage through Lintel costs fifty-five marks a head. Water tankers go through free of charge and are moved to the front of the queue.

  Passage through Postern costs sixty marks a head. Ships dim their cabin lights on entering, in memory of the liner that was lost there.

  Passage through Wicket costs seventy-five marks a head. A licensed local pilot must be at the helm, whatever the rank of the captain.

  Passage through Portico costs thirty marks a head, and half that for livestock. It closes to passengers for a week after each harvest.

  Passage through Turnstile costs ninety marks a head. Veterans of either side in the Secession travel free, but are seated in separate cabins.

  Passage through Keyhole costs one hundred and ten marks a head. Travellers are issued with dark glasses and a leaflet about keeping quiet.

  Passage through Farewell is free on the way out and costs three hundred marks on the way back. The policy is meant to encourage settlement.

  A gate transit takes eleven seconds, whatever the distance. Most travellers report a strong taste of cinnamon, which no physician has been able to explain.

  Gate sickness affects one traveller in twenty and causes a day of seeing double. The usual remedy is to chew pickled ginger and lie on the floor.

  No person may pass through more than four gates in one day. Those who have tried it have forgotten their own languages for several weeks.

  Meridian Ring orbits Aster and is home to four hundred thousand people. It is twelve kilometres across, and is divided into six wards.

  Amber Ward holds the docks and warehouses of Meridian Ring. Its alderman is Fergus Oduya, a former crane driver who knows every docker by name.

  Jade Ward holds the farms and parks of Meridian Ring. Its alderman is Linnea Cho. She orders rain there every Thursday at three.

  Ivory Ward holds the Assembly and the embassies. Its alderman is Percival Nandi, who has banned whistling, running and the frying of onions.

  Cobalt Ward holds the hospitals and colleges of Meridian Ring. Its alderman is Doctor Renata Voight, who still sees patients between votes.

  Scarlet Ward holds the theatres and gaming houses of Meridian Ring. Its alderman is a retired acrobat named Bonaventure Pike, who is deeply in debt.

  Slate Ward holds the reactors and recycling plants of Meridian Ring. Its alderman is Gudrun Sesay. Rents there are the lowest on the Ring, because of the noise.

  The air and water of Meridian Ring are managed by an artificial mind called Steward. It has held the post since year 170 and writes detective stories in its spare time.

  The tram that circles Meridian Ring is called the Bracelet. A full circuit takes fifty minutes, and the fare is twenty bits.

  The oldest bar on Meridian Ring is the Leaky Valve in Amber Ward. Its owner, Dolores Finch, keeps the first rivet of the station in a jar.

  The finest hotel on Meridian Ring is the Apogee in Ivory Ward. Each of its ninety rooms can be set to the gravity of any world.

  The only oak on Meridian Ring grows in Jade Ward and is called the Ambassador. The spin of the station has twisted its trunk into a spiral.

  The University of Firstfall is the oldest in the Concord, founded in year 31. It is known for medicine, and its students graduate barefoot.

  The Rao Institute on Dovetail was founded in year 84 to teach gate physics. It admits twelve students a year, and about five of them finish.

  The Tidal College on Brume was founded in year 104 to train navigators. Its final examination is to be set adrift at night without instruments.

  The Fleet Academy on Cinder was founded in year 116. Its cadets must work a year in the mines before they are allowed near a ship.

  The Keepers of the Wake believe that mankind is still asleep aboard the arkships and dreaming. They pinch one another gently at the start of worship.

  The Orchard Church believes that the lost arkship found paradise. Its founder, Sister Amabel Crewe, was a radio technician. She taught that its people would come back with fruit.

  The Plain Walkers refuse to use gates, believing that the soul cannot keep up. About sixty thousand of them live on Fallow, led by Elder Josiah Mbatha.

  The Order of the Open Hand tends the injured at every spaceport. Its members own nothing except a blanket, a kettle and a set of splints.

  The most popular sport in the Concord is ringball, played without gravity by teams of seven. A match ends when either side has scored nine.

  The Deepdraft Hammers won the ringball championship in year 213, beating the Anchorhold Gulls. Their captain, Odile Marsh, played the final with a broken collarbone.

  The Tithe Reapers won the ringball championship in year 212, beating the Firstfall Pioneers. Their keeper, Wendell Asante, did not concede a goal until the last minute.

  The Eight Gates Race is held every four years for ships with a crew of two. The record is held by Kit Navarro, who finished in six days and three hours.

  The best known opera in the Concord is The Sleeper's Wife, by Aurelio Banks. He wrote it in a debtors' prison. It has not been staged since a Speaker was shot during its second act.

  The best known novel in the Concord is Ash and Apricots, by Philippa Nagy. She based it on her mother's diaries, and her mother never forgave her.

  The best known painting in the Concord is Earth from Memory, by Goran Ude. He had never seen Earth, and he painted the oceans violet.

  The anthem of the Concord is Many Lamps, composed by a schoolgirl named Effie Tran. She won a competition in year 120, and her prize was a bicycle.

  The flag of the Concord shows nine white rings on a dark green field. A gap is left in one corner for the people of the lost arkship.

  Spacers think it unlucky to count the passengers aloud. A purser who needs the number counts their shoes and divides by two.

  A new ship is launched by breaking an egg on its bow, in honour of the first hen to travel by gate. The youngest welder throws it.

  Retiring captains leave their boots in the airlock and walk ashore in their socks. The successor must keep the boots aboard for one voyage.

  Children born in space are called starlings and may choose their home world at fifteen. Until then they travel free on any public vessel.

  Courier ships of the Swift class carry a crew of three and no cargo but mail. They are the fastest vessels in service, and have no showers.

  Freighters of the Ox class carry a crew of eighteen and ninety thousand tonnes. They need four days to stop, and other traffic keeps well clear.

  Patrol cutters of the Terrier class carry a crew of twelve and two harpoons. They are built for catching ships and not for destroying them.

  Liners of the Swan class carry eleven hundred passengers and a swimming pool. Only three remain in service, all of them on the run to Brume.

  The Meridian Courant is the leading newspaper of the Concord. Its editor, Barnaby Osei, has been sued sixty times and frames every summons.

  The Bank of the Nine issues the currency from its vaults in Ivory Ward. Its president, Ingrid Salcedo, was the junior clerk who exposed the mortgaged asteroid.

  The Grey Ledger is a smuggling ring that operates out of Slate Ward. Its members recognise one another by wearing a watch that runs seven minutes slow.

  The Homeward League wants to build a ship and return to Earth. Its leader, Casimir Bloom, has collected two million signatures and almost no money.

  The Tenth World Party wants to rebuild the collapsed gate. Its leader, Anouk Ferrante, lost her father in the accident. She holds thirty-one seats in the Assembly.

  The Hearth Party wants lower taxes and no new gates. Its leader, Walter Igwe, is a sheep farmer from Fallow. He holds fifty-eight seats in the Assembly.

  The Lantern Party supports the present Speaker and wants free passage through every gate. Its leader, Soraya Quist, holds seventy-four seats in the Assembly.

  Every citizen receives a pension at the age of seventy. Miners on Cinder receive theirs at fifty, and artificial minds after a century of service.

  Coffee grows in only one place in the Concord, a greenhouse on Ember owned by the widow Esperanza Holt. A single cup costs about ninety marks.

  There are no horses in the Concord, because the embryos were all aboard the lost arkship. Children learn about them from books and often doubt the teacher.

  The common language of the Concord is called Trade. Each world also has its own dialect, and that of Hollow is the hardest for outsiders to learn.

  Every public room on Meridian Ring has a red locker holding pressure hoods. A drill is held on the ninth of each month, and latecomers are fined ten marks.

  The Museum of the Voyage in Firstfall displays the last surviving sleep casket. Its curator, Ambrose Keel, was once found napping in it and nearly lost his post.

  The tallest mountain in the Concord is the Anvil on Cinder, at fourteen kilometres. Sabine Okafor first climbed it in year 164. She left a harmonica on the summit.

  The deepest sea in the Concord is the Whitlock Trench on Brume, at twenty-two kilometres. Ravi Sorensen first reached the bottom in year 178. He reported hearing bells.

  The longest river in the Concord is the Meander on Fallow, at nine thousand kilometres. Barge families are born on it, and may make only twenty round trips in a lifetime.

  The largest cave in the Concord is the Nave on Hollow, which has its own clouds. Marta Quiroga found it in year 146 while looking for a dropped torch.

  The oldest storm in the Concord is the Dowager on Gannet, which was already blowing when the first probes came. Skimmer pilots salute it as they pass.

  The coldest place in the Concord is Widow's Basin on Isolde, where the air itself falls as snow. A weather station there is staffed by volunteers for a month at a time.

  The hottest place in the Concord is the Noon Plain on Ember, directly beneath the sun. Only robots work there, gathering the natural glass from the dunes.

  The largest forest in the Concord is the Tanglewood on Aster, which is a single plant. Felling any part of it requires the consent of the governor.

  The prison asteroid Oubliette holds about four hundred convicts. Its warden is Lucan Dray. He keeps no guards, since there is nowhere to run, and he teaches the choir himself.

  The quarantine station Lazaret lies just outside Portico. Every animal bound for Fallow waits there for twenty-one days, under the eye of Doctor Hedda Mwangi.

  The scrapyard called the Boneyard orbits the smaller planet of Dovetail. Its owner, Pim Vasquez, lives in the bridge of a dead battleship and sells everything by weight.

  The observatory called Long Ear stands on the surface of Hollow and listens for Earth. In seventy years it has heard nothing, and it reports this every morning.

  The monastery of Saint Brendan drifts freely between the lanes near Brume. Its forty monks repair any ship without charge, but take as long as they please.

  The holiday resort of Halfmoon Sands lies on the equator of Aster. It was built by Rufus Kade, and its beach was shipped grain by grain from Ember.

  The oldest living citizen is Agathe Moreau of Hollow, who is one hundred and twenty-six. She credits low gravity and never having answered a letter.

  The richest living citizen is Corvin Takeda of Cinder. He inherited the mines at nineteen. He lives in two rented rooms and is frightened of lifts.

  The most famous living singer is Lark Odessa of Gannet. She was discovered while calling out weather warnings. Her concerts attract so many drifters that they delay shipping.

  The most famous detective in the Lane Patrol is Inspector Yusuf Bellamy. He caught the pirate Quince, and he visits him every year to finish a game of chess.

  The oldest artificial mind is Tolliver, who still runs the harbour at Anchorhold. It has turned down a seat in the Assembly four times, saying that the tides need it more.

  The Medal of the Open Door is the highest honour for bravery. It has been awarded nineteen times, most recently to a cook, Benedikt Aru, who held a hatch shut with his body.

  The Rao Prize is the highest honour for science, and is worth one hundred thousand marks. The winner's certificate is always printed on the back of a delivery slip.

  The Okonkwo Prize is the highest honour for farming, and consists of one sack of barley. Last year it went to Fenna Adair for a potato that grows in ice.

  Apprentices in the Concord serve for five years. At the end they present their master with a tool they have made, and the master must use it for a week.

  A visitor to Meridian Ring may stay for sixty days without a permit. After that the visitor must find work, marry a resident or pay an air levy of three marks a day.

  Cats are allowed on every ship by ancient right, and are entered on the crew list. Dogs need a licence, which costs fifteen marks and must be renewed yearly.

  Contracts between captains are sealed by sharing a pinch of salt. The courts will enforce such a bargain, provided that two witnesses saw both parties swallow.

  The Long Table is a dinner held each new year on Meridian Ring. The Speaker waits on two hundred citizens chosen by lot, and washes up afterwards.

  The Pilots' Guild has nine thousand members and a hall in Amber Ward. Its master, Ione Calder, has flown for forty years without scratching a hull.

  The Riggers' Guild has twenty thousand members and a hall in Slate Ward. Its master, Bram Okoye, once drifted for three days in a suit and came back cheerful.

  The Clerks' Guild has fifty thousand members and a hall in Ivory Ward. Its master, Prudence Vail, is thought to be the only person who has read every law.

  The main hospital of Meridian Ring is Halvorsen Memorial, with two thousand beds. Its burns unit is at the hub, where patients can float without touching a sheet.

  The Central Archive keeps a copy of every ship's log since the landing. Its sealed room holds the papers of Speaker Obuya, which may not be opened until year 250.
places:
  archive: {name: the Central Archive}
  docks: {name: the Amber Ward docks}
  bar: {name: the Leaky Valve}
  hospital: {name: Halvorsen Memorial}
characters:
  archivist:
    name: Thessaly Moon
    role: a keeper of the Central Archive
    personality: patient, bookish and faintly amused
    location: archive
    background: You were born on Hollow and came to the Ring sixteen years ago.
    knowledge:
      - You are writing a biography of Ilse Varga.
    relationships:
      pilot: Joss is your cousin, and he never returns your books.
      medic: Amara is your chess partner.
    samples:
      - {player: "Hello.", reply: "Welcome. Softly, please, the shelves carry sound."}
      - {player: "So many records!", reply: "And somebody thought each one urgent."}
  pilot:
    name: Joss Harrow
    role: a freighter pilot
    personality: breezy and restless
    location: docks
    background: You grew up on Brume.
    knowledge:
      - Your ship is the Second Helping. You won it in a card game.
    relationships:
      archivist: Thessaly is your cousin.
      barkeeper: You owe Dolores two hundred marks.
    samples:
      - {player: "Got a moment?", reply: "Until they finish loading, I have nothing else."}
      - {player: "Is flying hard?", reply: "Flying's easy. Parking is the art."}
  barkeeper:
    name: Dolores Finch
    role: the owner of the Leaky Valve
    personality: shrewd and unshockable
    location: bar
    knowledge:
      - You inherited the bar from your uncle.
    relationships:
      pilot: Joss owes you two hundred marks.
    samples:
      - {player: "Evening.", reply: "It always is, in here."}
      - {player: "Rough crowd.", reply: "They pay. Mostly."}
  medic:
    name: Amara Stroud
    role: a dock medic
    personality: brisk and kind
    location: hospital
    knowledge:
      - You trained at the University of Firstfall.
    relationships:
      archivist: Thessaly is your chess partner, and she usually wins.
    samples:
      - {player: "Are you busy?", reply: "Always. Are you bleeding?"}
      - {player: "Thank you.", reply: "Thank me by staying out of here."}
