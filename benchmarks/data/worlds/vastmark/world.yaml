name: the Vastmark
description: a vast dry realm of wells, canals and caravans
currency: marks
history: |
  The Vastmark is a high, dry plain of seven provinces, joined by canals and caravan roads. Its years are counted from the digging of the First Well, and the present year is 612.

  The First Well was dug by a goatherd named Anneth Sool, who followed a line of ants to damp ground. The city of Orrowmere grew up around the well within two generations.

  Before the First Well, the plain belonged to the Hathri, a wandering people who left no writing. Their rings of black stones still stand wherever they spent a winter.

  Berrin the Digger became the first Margrave in the year 41. He ruled for twenty-six years, and was buried with his spade beneath the floor of the Orrowmere corn market.

  Margrave Berrin the Younger took the seat in 67 and gave the Vastmark its first written laws. He choked on a plum stone at his own daughter's wedding in 80.

  Margravine Ilsabet the Stern ruled from 80 to 119. She hanged her own treasurer for watering the army's beer, and never afterwards appointed another, keeping the accounts herself.

  Margrave Odo the Sleepless ruled from 119 to 131. He held his councils at midnight, and paid a boy to read him tax rolls in the hope of rest.

  Margrave Tancred the Fat ruled from 131 to 160. He brought the first apricot trees over the mountains, and had the palace doors widened twice during his reign.

  Margravine Ilsabet the Mild ruled from 160 to 188. She abolished the branding of debtors, and founded the orphanage that still stands on Tallow Street in Orrowmere.

  Margrave Corvane the First ruled from 188 to 214. He conquered the province of Skell, and died of a hornet's sting on the ride home from his victory.

  Margrave Corvane the Second ruled from 214 to 219. He gambled away the crown jewels in one night, and was deposed by his own mother the following morning.

  The Dowager Hesper governed as regent from 219 to 236. She bought back the crown jewels one at a time, all except a sapphire called the Heron's Eye.

  Margrave Corvane the Third ruled from 236 to 277. He was blind from birth, and was said to know each of his four hundred officials by their footsteps.

  Margravine Yolande the Builder ruled from 277 to 321. She began the great canals, and slept in a tent beside the diggings for eleven summers of her reign.

  Margrave Edric the Brief ruled for nineteen days in 321. He fell through the ice of the palace pond while showing a foreign ambassador how well he could skate.

  Margrave Maurin the Pious ruled from 321 to 358. He gave up the seat to become a beekeeper at Quill Abbey, where he lived for another twenty years.

  The twins Aldous and Averil ruled together from 358 to 380, each on alternate days. Their contradictory decrees fill a whole cellar of the Archive, and some remain in force.

  Margrave Gaudry the Cruel ruled from 380 to 402. He sealed the wells of villages that were late with their taxes, and was smothered in his bath by his barber.

  From 402 to 415 the Vastmark had no ruler. Those years are called the Empty Chair, and a council of nine millers kept the canals running throughout them.

  Margravine Senna the Restorer ruled from 415 to 461. She had been a ferry girl, and proved her royal descent by the six toes on her left foot.

  Margrave Lothar the Counter ruled from 461 to 490. He ordered the first census, which found eight hundred thousand people and rather more than three million sheep.

  Margrave Lothar the Lame ruled from 490 to 533. He founded the mounted post, and lost his right leg to a crocodile that had been sent as a gift.

  Margravine Petronel the Learned ruled from 533 to 571. She spoke eight languages, and wrote a book about beetles which every courtier was obliged to buy and to praise.

  Margrave Hadrec the Silent ruled from 571 to 603. After his wife died in childbirth he never spoke again, and gave all of his orders on a slate.

  Margravine Oriel has ruled since 603. She came to the seat at fourteen, is still unmarried, and keeps a tame lynx named Chancellor beside her at every audience.

  The Salt War lasted from 142 to 149. It began when the province of Brine doubled its prices, and ended when its garrison ran out of anything but salt.

  The Battle of Harl's Ford was fought in 144. General Mabry Tolle won it by driving two thousand oxen into the river upstream, and crossing behind them in the slack water.

  The Battle of Harl's Gap was fought in 148. Captain Junia Voss held the pass for five days with sixty slingers, of whom only seven walked home afterwards.

  The Peace of Whitepan ended the Salt War in 149. It was written on a donkey's hide, and fixed the price of salt at one tenth the price of wheat.

  The Skell War lasted from 209 to 214. The hill clans surrendered after their chief, Ruadh Ironbrow, was captured asleep in a hayloft by a pair of army cooks.

  The Battle of Crow Stair was fought in 211 in thick fog. Two wings of the Margrave's army attacked each other for an hour while the clans looked on.

  The Wool War lasted from 296 to 298, and was fought between the towns of Fallowby and Tarn over a single prize ram. The ram died before the peace was signed.

  The Peace of Fallowby ended the Wool War in 298. Under its terms the towns of Fallowby and Tarn exchange twelve children every summer, to be fostered until harvest.

  The Sluice War lasted from 405 to 409, during the Empty Chair. The upstream lords shut off the water, and the downstream farmers marched on them with scythes and flails.

  The Battle of Reed Lock was fought in 408. A lock keeper's widow, Dorcas Penn, decided it by opening the gates and flooding the camp of the upstream lords.

  The Peace of Nine Mills ended the Sluice War in 409. It declared that running water can have no owner, and those words are carved over every lock gate.

  The Kite War lasted from 512 to 520, against raiders from the Ulgar steppe who signalled with silk kites. It cost the Vastmark thirty thousand lives and all its eastern herds.

  The Battle of Ember Field was fought in 517. Marshal Tavish Orne set fire to the grass with the wind behind him, and the Ulgar horses would not face it.

  The Battle of Ember Bridge was fought in 519. Marshal Tavish Orne was killed there by a falling roof tile, an hour after the enemy had already fled.

  The Peace of Long Grass ended the Kite War in 520. The Ulgar send forty white mares each spring, and receive in return their khan's weight in tea.

  The Grey Cough came in 173 and killed one person in five. It arrived in a bale of secondhand cloaks, and used clothing has been boiled at the border ever since.

  The Yellow Sweat came in 344 and struck mostly at the young. The physician Amaury Kest traced it to a tannery drain, and was fined for insulting the tanners.

  The Dancing Fever came in 478 and lasted one summer. Its cause was mouldy rye, and the sufferers were cured when the barley harvest came in and the rye was burned.

  The Long Drought lasted from 251 to 258. The people of Orrowmere lived on locusts and thistle roots, and the First Well alone of all the city's wells never failed.

  The Short Drought lasted through 556 and 557. Margravine Petronel sold her library to buy foreign grain, and the people later bought it back for her by public subscription.

  The Great Fire of Orrowmere in 366 began in a candlemaker's loft and destroyed nine hundred houses. Thatched roofs have been unlawful within the city walls since that year.

  The Little Fire of Orrowmere in 499 began in a puppet theatre. It burned only one street, but that street held the office where all records of debt were kept.

  The earthquake of 433 threw down the walls of Tarn and opened a hot spring in its marketplace. The town has earned more from bathers than it ever did from wool.

  The flood of 587 followed the bursting of Mallow Dam. Three villages were drowned, and the engineer responsible, Fitch Garrow, fled abroad disguised as a nun.

  A comet with two tails hung over the plain for forty nights in 602. Country people call it the Tongs, and say that it came to fetch Margrave Hadrec.

lore: |
  The province of Orrow lies at the centre of the Vastmark and grows most of its wheat. Its governor is Dame Lisbet Crake, and its banner shows a golden bucket.

  The province of Brine lies in the south and lives by its salt pans. Its governor is Osmund Vey, and its banner shows a white crab on a grey field.

  The province of Skell lies in the northern hills and mines copper and tin. Its governor is Morag Dunn, and its banner shows a black ram standing on an anvil.

  The province of Fallow lies in the west and is given over to sheep. Its governor is Piers Hallam, and its banner shows open shears on a green field.

  The province of Ember lies in the east and breeds horses for the army. Its governor is Katrin Orne, and its banner shows a red mare running through smoke.

  The province of Mallow lies in the marshy southwest and grows rice and flax. Its governor is Tobiah Wend, and its banner shows three blue frogs in a row.

  The province of Sere lies in the far southeast and is mostly desert. Its governor is Nasrin Adoul, and its banner shows a silver scorpion under a single star.

  Orrowmere, the capital, has ninety thousand inhabitants and five gates. No building in the city may stand taller than the First Well is deep, which is one hundred and ten feet.

  Whitepan is the chief town of Brine. Its houses are cut from blocks of rock salt, and its people wear slitted wooden goggles against the glare from spring until autumn.

  Cairnhold is the chief town of Skell. Half of it lies underground in worked-out mines, where the streets are lit by jars of glowing fungus tended by the town's children.

  Fallowby is the chief town of Fallow. Its streets are made wide enough for a thousand sheep to pass, and any flock has right of way over any carriage.

  Ashgarth is the chief town of Ember. It has more stables than houses, and its magistrates hear all cases from the saddle, in the open air, whatever the weather.

  Stiltwick is the chief town of Mallow. It stands on twelve thousand alder piles, and its citizens tie gourds to their toddlers so that they will float if they fall.

  Dar Imrah is the chief town of Sere. Its markets open only at night, and its tall wind towers keep the cellars cool enough to store butter through the summer.

  Tarn is a spa town in the north of Fallow. Its waters smell of eggs, and are taken for gout, for stiff joints, and by some for disappointment in love.

  Nettlecross is a market town where the four great roads meet. It has thirty-one inns, and its mayor is by custom whichever innkeeper has been longest without a complaint.

  Gullet is a smugglers' village in a gorge on the border of Sere. It appears on no official map, although the tax collectors visit it punctually twice a year.

  Pennywhistle is the smallest chartered town, with forty-four inhabitants. It received its charter for sheltering Senna the Restorer in a hen house during her flight from the upstream lords.

  The Queen's Cut is the oldest canal, opened in 289. It runs eighty miles from Orrowmere to Fallowby, through fourteen locks, and was surveyed by the engineer Halvard Brisk.

  The White Cut is the canal from Orrowmere to Whitepan, opened in 304. It runs one hundred and twenty miles through nine locks, and was surveyed by Imogen Thrale.

  The Copper Cut is the canal from Orrowmere to Cairnhold, opened in 318. It climbs through fifty-two locks in sixty miles, and was surveyed by the brothers Ott and Emmer Gault.

  The Green Cut is the canal from Fallowby to Stiltwick, opened in 447. It has only two locks, and must be cleared of water lilies every month by convict gangs.

  The Dry Cut was meant to reach Dar Imrah, but was abandoned in 470 when the sand swallowed its water. Camel drivers now use its bed as a shaded road.

  The Widow's Cut is a short canal that bypasses Reed Lock, opened in 425. Widows travel on it free of charge, together with one piece of furniture each.

  Canal barges are towed by mules and may not go faster than a walking priest. A loaded barge has right of way over an empty one, and a funeral barge over both.

  The Bridge of Sparrows in Orrowmere was built in 292 by the mason Gerda Plumb. It has seven arches, and its mortar is said to have been mixed with egg whites.

  The Bridge of Swallows in Fallowby was built in 310 by the mason Wystan Roe. It has three arches, and a chapel in the middle that seats just four people.

  The Bridge of Starlings in Stiltwick was built in 452 by the carpenter Ludo Fenn. It floats on sixty barrels, and is unhooked every evening to let the eel boats through.

  The Bridge of Shrikes in Cairnhold was built in 327 by the smith Una Garth. It hangs from copper chains, and no more than five people may cross it at once.

  Ember Bridge was rebuilt in 524 by Ulgar prisoners of war. Many of them stayed on afterwards, and their grandchildren still keep the saddlers' shops along its eastern approach.

  The Tower of Hours in Orrowmere holds a water clock designed by Philippa Strand in 441. The clock loses six minutes a day, and is corrected each noon by a blindfolded apprentice.

  The Tower of Winds in Ashgarth was raised in 522 to watch for raiders. It has three hundred and twelve steps, and its sentries are chosen from among the shepherds.

  The Tower of Tears in Whitepan is the state prison. It holds two hundred inmates, and only one, the forger Silas Mott, has ever escaped, by licking through a wall.

  The Tower of Lamps in Dar Imrah guides caravans across the sand. It burns sesame oil, and can be seen from a distance of thirty miles on a clear night.

  The Tower of Crows in Cairnhold leans nine feet out of true. The town's surveyor measures it every autumn, and by tradition announces that there is nothing to worry about.

  The great bell of Orrowmere is called Old Patience. It was cast in 370 from metal melted in the Great Fire, and is rung only when a ruler dies.

  The great bell of Fallowby is called Fat Margery. It was cast in 301, weighs four tons, and is rung to open the shearing and to warn of wolves.

  The great bell of Cairnhold is called the Deep Uncle. It hangs at the bottom of a shaft, and is rung when a tunnel collapses, to call every miner to dig.

  The great bell of Stiltwick is called Drowned Jenny. It was lost in the flood of 587, and recovered nine years later by a boy who was fishing for catfish.

  The great bell of Ashgarth is called the Scold. It was cast from captured stirrups in 521, and has been cracked ever since the first time it was struck.

  The Guild of Well Diggers is the oldest guild, founded in 52. Its members wear brown caps, serve a nine-year apprenticeship, and are led by Master Jorund Clay.

  The Guild of Lock Keepers was founded in 291. Its members wear blue sashes, serve a four-year apprenticeship, and are led by Mistress Avice Penn, a descendant of Dorcas Penn.

  The Guild of Salters was founded in 150. Its members wear white gloves, serve a three-year apprenticeship, and are led by Master Crispin Loam, who has never married.

  The Guild of Dyers was founded in 233. Its members wear undyed linen as a point of pride, serve a six-year apprenticeship, and are led by Mistress Fenella Rudd.

  The Guild of Glassmakers was founded in 388. Its members wear green aprons, serve an eight-year apprenticeship, and are forbidden to leave the country for fear they will sell their recipes.

  The Guild of Muleteers was founded in 295. Its members wear a brass ring in the left ear, serve no apprenticeship, and elect their leader by a contest of swearing.

  The Guild of Mapmakers was founded in 463. Its members wear grey hoods, and each hides one false village in every map in order to catch those who copy it.

  The Guild of Midwives was founded in 176, after the Grey Cough. Its members carry red lanterns, and may pass any gate, toll or battle line without being stopped.

  The Guild of Bellfounders was founded in 299 and has just eleven members. They fast for two days before each casting, and throw a silver spoon into the molten metal.

  The Guild of Ratcatchers was founded in 346. Its members wear striped stockings, are paid by the tail, and are inspected yearly to make sure they are not breeding rats.

  The Feast of Buckets opens the year, on the first day of spring. Neighbours drench each other with water, and whoever is still dry at noon must pay for dinner.

  The Feast of Lanterns falls on the longest night. Families float candles down the canals in hollow turnips, one for each relative who has died within living memory.

  The Feast of Shears is held in Fallowby in early summer. The fastest shearer is crowned with thistles, and may sleep in the governor's bed for a single night.

  The Feast of Ladders is held in Cairnhold in autumn. Miners and mine owners change places for the day, and the owners must carry up one basket of ore each.

  The Feast of Kites is held in Ashgarth on the anniversary of the peace. Children fly paper hawks, and at sunset every string is cut at the same moment.

  The Feast of Frogs is held in Stiltwick after the first rain. No one may speak until the frogs begin, and the first to hear them wins a barrel of rice wine.

  The Feast of Embers is held in Dar Imrah at midwinter. Every fire in the town is put out, and relit from one coal carried by the oldest woman.

  The Feast of Crusts recalls the Long Drought. For three days in late summer everybody, including the ruler, eats only stale bread and drinks from a thimble-sized cup.

  The Feast of Masks is held in Whitepan after the salt harvest. Debts under ten marks are forgiven if the debtor can dance with the creditor without being recognised.

  At a wedding in Orrow, the couple draw a bucket from a well together and drink from it. The bride's mother then cuts the rope, and keeps it for luck.

  At a wedding in Brine, the couple each hold a lump of salt on the tongue throughout the vows. Whoever first asks for water will be ruled by the other.

  At a wedding in Skell, the groom must carry an anvil across the bride's threshold. A weak groom may hire a cousin to help, but will hear of it forever.

  At a wedding in Fallow, the couple are sewn into one woollen cloak. They must wear it until sunrise, and it later becomes the blanket of their first child.

  At a wedding in Ember, the bride rides off with a start of one hundred paces. The groom must catch her, and if he cannot, she keeps his horse.

  At a wedding in Mallow, the couple pole a boat across a pond while the guests pelt them with wet moss. Falling in is thought to promise many daughters.

  At a wedding in Sere, the couple exchange sandals and walk seven times around a date palm. No music is allowed until the last circuit has been completed.

  The dead of Orrow are buried upright, facing the First Well. A clay cup is set above each grave, and passers-by are expected to pour a little water into it.

  The dead of Brine are laid in salt caves, where they do not decay. Families visit them each year to change their clothes and tell them the news.

  The dead of Skell are walled into exhausted mine shafts with a candle and a pick. The mourners knock three times on the wall, and leave without looking behind them.

  The dead of Fallow are buried with a tuft of wool in the hand. It shows the gods that they were shepherds, and excuses their absence from the temple.

  The dead of Ember are burned on the open grassland. Their ashes are plaited into the mane of their favourite horse, which is then set free and never ridden again.

  The dead of Mallow are sunk in the peat with a willow cutting planted above. Felling such a willow is punished as though it were an assault upon the person.

  The dead of Sere are left on high platforms for the vultures. After a year the bones are gathered, painted blue, and kept in a jar beside the family's door.

  Children in Orrow are named on their tenth day, by the oldest neighbour. Parents may refuse the first name that is offered, but are bound to accept the second.

  Children in Skell are given an ugly false name until they are seven, so that the mountain spirits will not want them. Slag and Mildew are both common choices.

  Children in Ember are named after the first thing that the mother sees outside the tent. Fathers therefore take great care to leave something handsome standing near the flap.

  Children in Sere are named for the star that stood overhead at their birth. Those born in daylight must wait for a name until an astronomer can be paid.

  The Vastmark worships five gods, called the Household. They are thought to live together in one crowded house beneath the plain, and earthquakes are put down to their quarrels.

  Ama is the goddess of wells and mothers. Her priests go barefoot, her sacred animal is the ant, and her proper offering is the first cup drawn each morning.

  Torm is the god of roads and bargains. His priests never sleep twice in one bed, his sacred animal is the mule, and his proper offering is a worn-out shoe.

  Issel is the goddess of wind and news. Her priests shave their heads, her sacred animal is the swift, and her proper offering is a secret whispered from a rooftop.

  Ghaur is the god of metals and grudges. His priests wear iron collars, his sacred animal is the badger, and his proper offering is a bent nail hammered straight.

  Nim is the god of sleep and death, and is pictured as a small boy. His priests speak only in whispers, and his proper offering is a spoonful of poppy seed.

  Quill Abbey stands in the hills of Fallow and is famous for heather honey. It houses seventy monks under Abbot Ferrand, who has not left the grounds in thirty years.

  Thorn Abbey stands on the edge of Sere and is famous for its eye surgeons. It houses forty nuns under Abbess Marguerite, who was once a celebrated horse thief.

  Rush Abbey stands on an island in Mallow and is famous for papermaking. It houses twenty-five monks under Abbot Ninian, and can be reached on foot only in August.

  Flint Abbey stands above the snow line in Skell and is famous for rescue dogs. It houses sixteen nuns under Abbess Gudrun, who names every dog after a virtue.

  The coin of the Vastmark is the silver mark, which divides into twenty drams. A gold coin called the bucket is worth twelve marks, but is seldom seen outside Orrowmere.

  The mint stands on Pewter Lane in Orrowmere. Its workers wear gowns without pockets, and are weighed on arriving in the morning and again before they go home.

  The hearth tax is two marks a year for each chimney. Poor families often share one chimney among several houses, which explains the odd, huddled look of the villages.

  The wheel tax is five drams a year for each wheel. It has made the wheelbarrow very popular, and some farmers in Fallow use sledges even in high summer.

  The beard tax was brought in by Gaudry the Cruel and has never been repealed. It stands at one dram an inch, and is collected by the barbers.

  Fouling a well is the gravest crime in the Vastmark. The offender is branded on the forehead, and led into the desert of Sere with one skin of water.

  Stealing a horse is punished by seven years of labour on the canals. Stealing a mule earns nine years, since the law was drafted with the help of the muleteers.

  Giving short weight is punished in the marketplace. The cheat must stand all day wearing the false weights around the neck, and calling out the prices of honest rivals.

  Moving a boundary stone is punished by the loss of twice the land gained. The offender must also carry the stone to the courthouse and back without a cart.

  Duels are lawful only on bridges, at dawn, and with wooden staves. The first to fall in the water has lost, and must pay for the winner's breakfast.

  Any traveller may claim water and one night's shelter at any house. The host may not ask the guest's name until morning, and the guest must leave a chore done.

  The High Court sits in Orrowmere and has three judges, who are hidden behind a linen screen. Their names are published only after they have retired or died.

  The Archive of Orrowmere was founded in 238 by Corvane the Third. It holds two hundred thousand scrolls, and no flame may be brought inside, so it closes at dusk.

  The oldest document in the Archive is a receipt for six goats, dated to the year 9. It is kept in a cedar box and shown only to new rulers.

  The College of Waters in Orrowmere trains the canal engineers. To graduate, each student must build a model dam and then sleep for a night directly underneath it.

  The College of Stars in Dar Imrah trains astronomers and caravan guides. Its great lens was ground by Zuleika Marn, who worked at it for thirteen years.

  The College of Bones in Tarn trains physicians. Its students must each spend a month as a patient, swallowing every harmless remedy that they will later be allowed to prescribe.

  The mounted post carries a letter from Orrowmere to any chief town within four days. Its riders wear orange coats, and change horses at stations every fifteen miles.

  The pigeon post is reserved for the government and for warnings of flood. Killing a post pigeon carries a fine of thirty marks, and hawks must be kept hooded near the lofts.

  The North Road runs from Nettlecross to Cairnhold and is paved with mine slag. It is closed by snow for about ten weeks of every year, beginning in December.

  The South Road runs from Nettlecross to Whitepan and is lined with mulberry trees. Travellers may eat as much fruit as they like, but may carry none of it away.

  The East Road runs from Nettlecross to Ashgarth and is left unpaved for the sake of the horses. Its milestones are carved with the names of soldiers killed in the Kite War.

  The West Road runs from Nettlecross to Fallowby between high stone walls. It is said to be haunted by a drover who asks everyone he meets for the date.

  The Amber Caravan leaves Nettlecross each April for the northern coast. It numbers three hundred mules, is led by Brannoch Tey, and returns in autumn with furs and dried cod.

  The Pepper Caravan leaves Nettlecross each October for the lands beyond Sere. It numbers five hundred camels, is led by Samira Oult, and returns in spring with spices and indigo.

  The Tea Caravan leaves Nettlecross each June for the Ulgar steppe. It numbers eighty wagons, is led by Old Denzil Hark, and returns before the frost with felt and hides.

  The Well of Sighs lies on the South Road and is ninety feet deep. It moans before a change in the weather, and farmers ride for miles to listen to it.

  The Well of Coins lies outside Nettlecross and is forty feet deep. It is dredged once a year, and the takings buy boots for the children of the poor.

  The Well of Echoes lies in Skell and has never been sounded to the bottom. A shout comes back from it after eleven heartbeats, and some say with the words changed.

  The Well of Brides lies in Ember and is sixty feet deep. Its water turns linen faintly pink, and every wedding veil in the province is washed there.

  The Bitter Well lies in Sere and is the last water before the border. Camels drink from it readily, but people must first boil the water with mint and charcoal.

  The First Regiment is called the Moles, and is made up of sappers. It is quartered in Orrowmere under Colonel Ansa Dray, and its mascot is a white ferret.

  The Second Regiment is called the Thistles, and is made up of pikemen. It is quartered in Fallowby under Colonel Hugh Marrable, and its mascot is a bad-tempered goose.

  The Third Regiment is called the Cinders, and is made up of lancers. It is quartered in Ashgarth under Colonel Rhea Stannard, and its mascot is a three-legged hound.

  The Fourth Regiment is called the Herons, and fights on stilts in the marshes. It is quartered in Stiltwick under Colonel Basil Yarrow, and its mascot is an otter.

  The Fifth Regiment is called the Hailstones, and is made up of slingers. It is quartered in Cairnhold under Colonel Ewan Tarbet, and its mascot is a raven.

  There is no Sixth Regiment. It marched into the desert of Sere in 468 to guard the diggers of the Dry Cut, and nothing was ever found of it but a drum.

  The dust lion hunts on the plains of Ember and is the colour of dry grass. Herdsmen wear masks on the backs of their heads, since it attacks only from behind.

  The glass viper lives on the salt pans of Brine and is almost transparent. Its bite kills within an hour unless the victim is given a draught of fermented camel's milk.

  The reed viper lives in the marshes of Mallow and is banded in green. Its bite is seldom fatal, and is treated with a poultice of crushed snails and onion.

  The lock pike grows as long as a man and lurks beneath canal gates. The largest ever caught weighed ninety-four pounds, and had a customs officer's whistle in its stomach.

  The bell goat of Skell has hollow horns that hum in the wind. Miners keep a few at each pithead, because the animals grow restless before a rockfall.

  The ghost moth of Sere appears only after rain, about one year in six. Its cocoons yield a grey silk which by law only judges are allowed to wear.

  The marsh ox of Mallow has feet as wide as dinner plates. It ploughs the rice fields, and is traditionally retired at fifteen with a garland and a pension of turnips.

  Dustwort is a grey herb chewed against toothache. It stains the tongue black for a week, so sufferers can expect sympathy from total strangers.

  Widow's lace is a white flower of the canal banks. Its root is a deadly poison, and apothecaries must record every sale in a book before two witnesses.

  Sunbarb is a thorny shrub of Sere whose berries give a scarlet dye. It takes eight thousand berries to colour one cloak, and the pickers are paid partly in bandages.

  The ironbark oak grows only in one valley of Skell. Its timber does not rot in water, and all of it is reserved for the making of lock gates.

  The favourite dish of Orrow is well pie, a deep crust filled with mutton and apricots. A hole is left in the lid, through which gravy is poured at table.

  The favourite dish of Brine is carp baked in a jacket of salt. The guest of honour breaks the crust with a mallet, and is given the cheeks to eat.

  The favourite dish of Skell is pit loaf, a barley bread with bacon at one end and jam at the other. Miners warm it on a shovel over their lamps.

  The favourite dish of Fallow is a blue ewe's cheese called old sock. It is ripened for eighteen months in caves, and may not be carried on passenger barges.

  The favourite dish of Ember is smoked beef with wild garlic, sliced very thin. Eating horse is regarded there as a kind of cannibalism, and is never even joked about.

  The favourite dish of Mallow is eel stewed with rice and sorrel. Each household keeps its pot simmering from year to year, and some pots are older than their owners.

  The favourite dish of Sere is dates stuffed with goat's curd and pepper. They are always served in odd numbers, since an even number is a hint to leave.

  Thunder ale is brewed in Cairnhold from barley smoked over juniper. It is so strong that taverns may serve only three mugs to a customer between one dawn and the next.

  Moon milk is a spirit distilled in Ashgarth from mare's milk. It is drunk from a shared horn, passed to the left, and to refuse it is a serious insult.

  Bargeman's tea is boiled with butter, salt and a little ginger. It is sold at every lock for one dram, and is also found useful for waterproofing boots.

  The poet Elowen Sarn wrote The Long Furrow, the national epic, in 335. It has nine thousand lines, and schoolchildren must learn the first two hundred by heart.

  The poet Jasper Crewe wrote The Short Furrow, a rude parody, in 391. Gaudry the Cruel made him eat every copy, which took him the better part of a month.

  The painter Ottilie Vance painted the ceiling of the High Court in 545. She gave each of its devils the face of a person who had paid her late.

  The composer Barnaby Ilk wrote the anthem, Deep Runs the Water, in 417. He was paid with a cow, and complained for the rest of his life that it was dry.

  The explorer Runa Halloway crossed the desert of Sere alone in 538. She came back after three years with a striped horse, and refused to say where she had been.

  The inventor Cosmo Tarn built a sailing wagon in 560. It crossed the province of Ember in two days, but having no brake it finished in the river Harl.

  The outlaw Black Annis Rook robbed the salt barges from 481 to 488. She was pardoned on condition that she become chief of customs, and smuggling promptly fell by half.

  The wrestler Big Tam Ferrier went unbeaten for twenty-two years. He was finally thrown in 598 by his own daughter, Hild, who holds the champion's belt to this day.

  The game of sluices is played on a board of sixty-four channels with blue and brown counters. The present champion is Wilmot Ashe, a twelve-year-old from Pennywhistle.

  The game of ramball is played in Fallow between whole villages, with a stuffed fleece. The goals are three miles apart, and a match ends at the first score.

  The Mud Race is run at Stiltwick each May over two miles of marsh. The record is fifty-one minutes, set by a postwoman named Greta Lisle in 594.

  The Long Gallop is run at Ashgarth each September over one hundred miles. The prize is a silver bridle, and riders are disqualified if their horses finish lame.

  The hot wind from the south is called the Baker. It blows for about twenty days in July, and crimes of temper committed during it receive half the usual sentence.

  The cold wind from the north is called the Bailiff, because it gets into every house. It comes in January, and has been known to freeze the canals in one night.

  The wet wind from the west is called the Aunt, because it arrives unannounced and stays a week. Farmers bless it, and sow their barley as soon as it has gone.

  The dusty wind from the east is called the Drover. It turns the sky brown in March, and washing left out in it is said to belong to the Ulgar.

  The river Harl rises in Skell and runs four hundred miles to lose itself in the salt pans. It feeds all the canals, and no one may spit in it.

  The river Lode rises in Fallow and drains into the marshes of Mallow. Its water is as brown as tea, and brewers pay to have it carted across the country.

  Mount Anvil is the highest peak in Skell, at eleven thousand feet. It was first climbed in 506 by a nun, Sister Bede, who was looking for a lost dog.

  Lake Mirren is the only natural lake in the Vastmark. It vanishes down a hole every nineteen years, and the villagers gather the stranded fish in laundry baskets.

  The Singing Dunes lie two days south of Dar Imrah. They boom when the sand slides, and caravan guides can tell their position at night by the note.

  The kingdom of Averne lies over the western mountains and buys most of the wool. Its ambassador, Count Florian Desk, has complained of the food for sixteen years.

  The Free Ports lie on the northern coast and are governed by their bankers. The Vastmark owes them two million marks, borrowed to rebuild after the flood of 587.

  The Ulgar are ruled by Khan Temur Sai, who was educated in Orrowmere. He has proposed marriage to Margravine Oriel three times, and has three times been sent a polite cheese.

  The crown of the Vastmark is a plain hoop of iron from the bucket of the First Well. It is too large for most heads, and is padded with felt.

  A new ruler is lowered into the First Well on a rope and left there overnight. In the morning the people are asked whether they wish to pull the ruler up.

  The palace is called the Cistern House and has one hundred and forty rooms. Its steward, Lambert Oakes, carries so many keys that he walks with a lean.

  People of the Vastmark greet each other by asking, Is your well sweet? The proper answer is, Sweet enough, and anything more enthusiastic is considered to be boasting.

  It is unlucky to carry an empty bucket past a house where someone is ill. A person who must do so puts a pebble in the bucket first.

  It is unlucky to count sheep aloud after dark in Fallow. Shepherds use a knotted cord instead, and a flock's cord is handed over whenever the flock is sold.

  It is unlucky to wear green underground in Skell. A visitor who does so must turn the garment inside out, and buy a drink for everyone on the shift.

  It is lucky to be splashed by a passing barge, or to find an ant in one's bed. Unkind people say that the innkeepers of Nettlecross invented the second belief.

  A bargain is sealed by both parties drinking from one cup and then breaking it. Each keeps a shard, and a court will fit the pieces together as proof.

  Mourners wear yellow, the colour of dead grass, for one hundred days. During that time they may not be sued, asked for rent, or invited to sing.

  The week has six days, named Draw, Carry, Pour, Sow, Reap and Rest. Markets are held on Pour, and no debt may be collected on Rest.

  Distance on the canals is measured in pipes, a pipe being as far as a mule walks while its driver smokes one. Surveyors reckon it at a mile and a quarter.

  The hospital of Saint Orla in Orrowmere has three hundred beds. It is paid for by a tax on playing cards, so gamblers like to call themselves its benefactors.

  The Theatre Royal in Orrowmere seats twelve hundred and was opened in 540. Its stage can be flooded for naval battles, although the Vastmark has never possessed a navy.

  The Wool Exchange in Fallowby opens at nine and closes when a candle burns out. Bids are made by squeezing fingers under a cloth, so that rivals cannot see them.

  The Deep Venture is the richest copper mine in Skell, and employs two thousand people. It belongs to the Gault family, and its lowest gallery is too hot for ponies.

  The Fair Chance is the richest tin mine in Skell, and employs seven hundred people. It belongs to its own workers, who won it from the owner in a lawsuit in 579.

  The Last Hope is a silver mine in Skell that was shut in 591. Its miners broke into a cavern full of Hathri paintings, and would not go back down.

  The Sluice Gate of Orrowmere faces north and admits only barges. Its portcullis is raised by a treadwheel, worked by citizens who have been found drunk the night before.

  The Shepherd's Gate of Orrowmere faces west and is the widest of the five. Its toll is one lamb in every hundred, and the gatekeepers are noticeably well fed.

  The Beggar's Gate of Orrowmere faces south and charges no toll. It is only four feet high, so that everybody who enters without paying is obliged to bow.

  The Marshal's Gate of Orrowmere faces east and is opened only for a victorious army. It has been shut since 520, and swallows have nested in the hinges.

  The Quiet Gate of Orrowmere leads to the burial grounds. Its road is laid with straw to muffle the wheels, and hawkers may not cry their wares within sight of it.

  The Red Ledger is a society of smugglers said to be run from Gullet. Its members know each other by a missing second button, and deal mainly in untaxed pepper.

  The Dry Brethren are a sect who believe that washing offends the goddess Ama by wasting her gift. They number about six hundred, and are given their own barges.

  The Chairmen are a political club who wish to return to the days of the Empty Chair. They meet above a bakery, and drink their toasts to a vacant stool.

  The Daughters of Dorcas are a charity that teaches canal children to swim. They were founded in 589, and have given lessons to some fifteen thousand pupils so far.

  The new Mallow Dam was finished in 606 under the engineer Theodora Finch. It is seventy feet high, and she has built her own house at its foot to show her confidence.

  This spring the level of the First Well has dropped by four feet, for the first time on record. The palace has forbidden the town criers to mention it.

  A new canal to Ashgarth, the Horse Cut, was proposed in 610. The breeders of Ember oppose it, and the surveyors' pegs are pulled up as fast as they are planted.

  The sapphire called the Heron's Eye was reported last year in a pawnshop in Averne. Margravine Oriel has offered five thousand marks to whoever brings it safely home.

  The salt cutters of Whitepan struck for nine weeks in 608, led by Marta Sele. They won a shaded rest at noon, and new goggles at the owners' expense.

  The shearers of Fallowby struck for three days in 609, led by Colm Drury. They won an extra dram for every ram, and beer twice daily instead of once.

  The bargemen of the Copper Cut struck for a month in 611, led by Nan Tuckett. They won nothing, and still sound their horns rudely when passing the governor's house.

  The Golden Mule is the largest inn in Nettlecross, with sixty beds. It is kept by Horace Bunce, and is known for a staircase wide enough to ride up.

  The Leaking Bucket is the oldest inn in Orrowmere, licensed in 203. It is kept by Widow Sprague, and every ruler since has been barred from it as a joke.

  The Drowsy Frog is the best inn in Stiltwick, with eighteen hammocks. It is kept by Linus Pardoe, and guests may fish for their supper through a trapdoor.

  The Pick and Candle is the deepest inn in Cairnhold, two hundred feet below ground. It is kept by Bridie Shaw, and has not closed since nobody there knows when it is night.

  The Seventh Veil is the chief inn of Dar Imrah, built around a spring. It is kept by Idris Fahl, who charges more for a camel than for its rider.

  The Loose Shoe is the favourite inn of Ashgarth's cavalry. It is kept by Sergeant Moll Hatchett, retired, and its tables are bolted to the floor for good reason.

  The Almanac of Mother Grice has been printed every year since 550. It forecasts the weather for each day, and is right slightly less often than a tossed coin.

  The Orrowmere Crier is the only newspaper, and appears every market day. Its editor, Felix Marchbank, has been jailed four times, and keeps a bag packed under his desk.

  The printing press came to the Vastmark in 529, brought from the Free Ports by Agnes Doule. The first thing printed was a list of people who owed her money.

  Spectacles were first made in Orrowmere in 472 by the glassmaker Piet Sandoval. Lothar the Counter bought the first pair, and at once found an error in the census.

  Windmills were introduced in 353 by a shipwrecked sailor named Joss Ketter. There are now above two thousand, and millers pass on news by the angle of their resting sails.

  The Hathri ring called the Nine Sisters stands near Nettlecross. It has in fact ten stones, but it is thought very bad manners to point this out to the locals.

  The Hathri ring called the Council stands in Ember and has thirty stones. Horses will not graze inside it, and snow is said never to settle on the central slab.

  The Hathri ring called the Cradle stands in Fallow and has five stones. Childless couples spend midsummer night there, and leave a knitted sock behind if their wish is granted.

  Every citizen owes the state twelve days of labour a year, clearing silt from the canals. The rich may send a substitute, but must serve the substitute's dinner in person.

  Young people come of age at sixteen by spending a night alone on the plain. They take only a blanket and a knife, and come home to a breakfast of pancakes.

  People who reach seventy receive a blue walking stick from the ruler. It entitles them to free barge travel, and to interrupt any public speaker once in each speech.

  Foreigners may stay for ninety days without a permit. After that they must plant a tree, and may remain in the country for as long as the tree lives.

  Divorce is granted when both parties carry their bed to the courthouse and saw it in half. Judges report that about one couple in three makes peace on the way.

  A will must be read aloud at the nearest well within nine days of the death. The youngest child inherits the house, and the eldest inherits the tools and the debts.

  The Order of the Full Cup is the highest civil honour, and has twenty living members. It is given for saving lives, and carries a pension of sixty marks a year.

  The Order of the Broken Spear is the highest military honour, and has eight living members. It is given only to officers who have won a dispute without a battle.

  The royal barge is named the Dragonfly and is drawn by twelve white mules. It was built in 575, and is four inches too wide for the locks of the Copper Cut.

  The royal gardens hold the last of Tancred's original apricot trees. It is propped on eleven crutches, and its few fruits are sent each year to the orphanage on Tallow Street.

  The royal menagerie was closed after the accident to Lothar the Lame. The crocodile, whose name was Goodwill, was stuffed, and now hangs in the office of foreign affairs.

places:
  archive: {name: the Archive, description: "Cool halls of scrolls, lit by mirrors."}
  wharf: {name: the barge wharf, description: "Where the canals meet, loud with mules."}
  market: {name: the corn market, description: "A pillared hall in the middle of Orrowmere."}
  first_well: {name: the First Well, description: "A worn stone ring under a copper roof."}
characters:
  archivist:
    name: Maud Ellery
    role: the keeper of the Archive
    personality: precise, dry and secretly delighted by questions
    location: archive
    background: You have kept the Archive for seventeen years.
    knowledge:
      - You are writing a life of the Dowager Hesper.
    relationships:
      bargeman: Rafe is your brother-in-law, and he never returns what he borrows.
    samples:
      - {player: "Hello.", reply: "Good day. Clean hands, please."}
      - {player: "So many scrolls!", reply: "And every one in its place, until visitors come."}
  bargeman:
    name: Rafe Dunnock
    role: a barge master
    personality: cheerful, loud and well travelled
    location: wharf
    background: You have carried cargo to every province that a canal reaches.
    knowledge:
      - Your barge is the Second Thoughts, and your mule is called Duchess.
    relationships:
      archivist: Maud is your wife's sister, and you are a little afraid of her.
    samples:
      - {player: "Morning.", reply: "Morning, friend! Mind the rope."}
      - {player: "Hard work?", reply: "For the mule, dreadful."}
  priest:
    name: Sister Ione
    role: a priest of Ama
    personality: gentle and troubled
    location: first_well
    knowledge:
      - You measure the water in the First Well every dawn.
    relationships:
      trader: Yusef gives you lamp oil and will take nothing for it.
    samples:
      - {player: "Greetings.", reply: "Is your well sweet, traveller?"}
      - {player: "You look tired.", reply: "I rise early, and lately I sleep little."}
  trader:
    name: Yusef Karam
    role: a spice trader
    personality: courteous and shrewd
    location: market
    knowledge:
      - You have travelled with the Pepper Caravan nine times.
    relationships:
      priest: Sister Ione nursed your son through a fever.
    samples:
      - {player: "Just looking.", reply: "Looking is free. Sneezing I must charge for."}
      - {player: "Good business?", reply: "I am ruined daily, thank you."}
