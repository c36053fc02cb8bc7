INCLUDE rules.ink
-> p1

// ---- The quests

=== p1 ===
> The reeve took a gold tooth from a barrow, and since then Hearthwick's barley has come up grey and every apple has ripened with a bite gone. Tonight you crawled in under the hill and put it back. The dead queen tried it with her tongue.
> Then she smiled, and lifted the Ancient Amulet from her own neck on to yours. "For the road," she said. "I remember that forest when it was small, and it was spiteful then." The Finishing Post is on the other side.
Begin in a hush. The queen is dry, gracious and three thousand years old, and no longer whistles on her esses.
-> END

=== p2 ===
> Seven years ago the parson played cards with an elf lord, and in Hearthwick Saturday has run straight into Monday ever since. At midnight you met that lord in the lists, on a borrowed plough horse, and knocked him over the tail of his stag.
> He paid up: every Sunday, folded in lavender, in a hamper. He threw the Champion's Mask at your feet as well. Then the pavilions were thistles, and you were a whole forest away from the Finishing Post.
Call it like a herald, and let the fanfare drain out of your voice at the thistles.
-> END

=== p3 ===
> A wyrm took Great Margery out of Hearthwick steeple and sat on her all summer, sure that an egg which sang must be nearly ready. You climbed to the nest with weapons. In the end you sat down beside her and explained about bells.
> She wept, which set fire to the heather. Then she gave you the Aegis Stone, which she had been saving to keep the baby safe. Now the bell is on a handcart, still warm, and it is forest all the way to the Finishing Post.
Let them laugh at the egg, and then slow down. The wyrm had chosen a name.
-> END

=== p4 ===
> Maud Tolliver went out to measure the forest and said she would be back for tea. You found her eleven years on, grey and well, at the far edge. It keeps growing, she explained, and she does not like to hand in a wrong figure.
> Then she asked what year it was, and sat down, and wrote to her husband. She gave you her Wayfarer's Compass so that the letter should go quicker than she can. Edwin lives in Hearthwick, first door past the Finishing Post.
She is brisk until she hears the year. Leave a silence there. Nobody knows what the letter says.
-> END

=== p5 ===
> Nine children lie burning in Hearthwick schoolroom, and only the Fever Well will cool them. You went down it for two days, past the roots, past the bones of things that swam, to where the water gathers one shining drop at a time.
> You have filled nine little bottles and tied a name to each. There was enough over for one Healing Potion, and that is yours. The road to the Finishing Post takes a month, and the children have a week. You turn in under the trees.
Read it plainly and a little fast. Whatever else is spent on the way, the nine bottles are never touched.
-> END

// ---- Halfway

=== p6 ===
> A windfall drops on the path, from no tree that you can see. It has a bite gone, but the bite is growing over as you watch. Halfway, then, and the queen is keeping her word.
-> END

=== p7 ===
> The lid of the hamper has worked loose, and a Sunday has got out. For a hundred yards there are bells, and a smell of roast mutton, and nobody feels like hurrying. You catch it by the lavender. Halfway.
-> END

=== p8 ===
> The handcart strikes a root, and Great Margery speaks, once. A long way behind you something huge and hopeful answers, and then remembers. You stuff the bell with moss. Halfway.
-> END

=== p9 ===
> Here is one of Maud's pegs, marked HALFWAY in the hand of a much younger woman. Under that she has pencilled, "Tell Edwin ten minutes." Whoever has the letter feels to see that it is still there.
-> END

=== p10 ===
> You stop to count the bottles, as you have at every mile. Nine. The water in the one marked Tansy has begun to shine less than the others. It is halfway, and nobody suggests a rest.
-> END

// ---- Nobody comes home

=== p819 ===
> Nobody comes out of the forest. In Hearthwick they keep a lantern on the Finishing Post all that night, and the next, and after that only when someone thinks of it.
{ quest:
- "barrow":
    > The barley ripens gold, so they know that you got there. Under the hill, the queen has the chairs moved up to make room.
- "tourney":
    > The hamper lies under a thorn bush, leaking. In that one glade it is always Sunday, and in the village it never is.
- "wyrm":
    > Ivy takes the handcart, and then the bell. When the wind is in the west she can just be heard, and they cannot bear to go and look.
- "surveyor":
    > A wren lines her nest with the letter. Edwin goes on laying two cups, and Maud, measuring, wonders that he does not write.
- "fever":
    > Nine small lights lie in the leaf mould, each with a name tied to it. They go out over the course of a week.
}
> The forest closes over the path, and stands there, looking as though it had never seen you in its life.
-> END

// ---- Everyone comes home

=== p820 ===
> You reach the Finishing Post on hands and knees, in a heap, so caked in forest that the constable tries to move you on. It is your dog that identifies you, and even the dog wants a second sniff.
{ quest:
- "barrow":
    > Someone brings an apple to show you: round, red, and not a bite out of it. You have eaten it, core and stalk, before they can explain that it was the first, and was going to be kept under glass.
- "tourney":
    > The hamper bursts as you drop it, and seven years of Sundays get out at once. Every shop shuts. You ask faintly for the doctor, and are told that he does not work Sundays.
- "wyrm":
    > The handcart finishes without you. Great Margery takes the high street at a gallop, clears the duck pond and enters the church by the closed door, ringing for the first time since spring.
- "surveyor":
    > The letter has been through everything you have. Edwin dries it on the fender and can make out only "darling" and "gutters". He goes off, radiant, to get the ladder.
- "fever":
    > Nine bottles, nine spoons, and by noon nine children are jumping on the beds. They are turned out of them to make room for you, and stay on to ask what is the matter with your face.
}
> The village has a speech ready, and delivers it to you as you lie there. Somebody counts heads, and then, to be sure, counts legs. It comes out right. You are all home.
-> END

=== p821 ===
> It is raining softly, and too early for anyone to be up. One after another you lay a hand on the Finishing Post, where the wood is worn smooth. The baker, seeing you through her hatch, says nothing and puts in another tray.
{ quest:
- "barrow":
    > Over the wall, the barley is turning. The grey goes out of it from the forest end, a furrow at a time, and a lark that has sat silent in the hedge since April clears its throat.
- "tourney":
    > You take one Sunday off the top of the hamper and shake it out over the roofs. In the mill house a man who was reaching for his boots stops, listens, and lies down again beside his wife.
- "wyrm":
    > You leave the bell in the church porch with a sack round her shoulders. When you look back, every cat in Hearthwick is asleep against the warm bronze.
- "surveyor":
    > You slide the letter under the first door. A candle comes downstairs and stays in the hall. By and by you hear an old man laugh, rustily, at some joke that only two people know.
- "fever":
    > You hand the bottles in at the schoolroom window and wait under the eaves. The coughing thins, bed by bed, until there is only the rain. Then a small, cross voice asks for toast.
}
> You sit in a row on the edge of the horse trough with your boots off, passing a hot loaf along. There is a piece for everyone who set out.
-> END

=== p822 ===
> A boy up an elm sees you first, counts you, and falls out of it shouting the number. By the time you reach the Finishing Post, Hearthwick has carried its tables into the street and the band is playing three different tunes.
{ quest:
- "barrow":
    > The orchards have borne so hard since the queen got her tooth that the cider is being kept in baths. The reeve is made to propose her health, and from far off under the hill comes a small, polite hiccup.
- "tourney":
    > The parson declares it Sunday on the spot, and the next day too. Six couples who have been waiting seven years to hear their banns read are married in a batch, with the plough horse as witness.
- "wyrm":
    > The whole village tails on to the rope, and up goes Great Margery. A summer under a wyrm has mellowed her by half a tone. At the first stroke, every egg in the parish hatches.
- "surveyor":
    > Edwin climbs on a table to read the letter out, gets as far as the second line, and turns crimson. "She is well," he announces. He dances with everybody, one hand pressed over his pocket.
- "fever":
    > The band is hushed while the bottles go in. Then the schoolroom shutters bang open, and there are nine faces, spotted and furious, demanding to know who started the party without them.
}
> You tell the story until sunrise, interrupting each other, and the forest gets bigger every time. Whenever one of you says "I would never have got out alone", the rest bang the table.
-> END

=== p823 ===
> You come out of the forest abreast, with the sun rising on your gear, and behind you the oldest trees lower their branches to the ground. The Finishing Post, dead timber these three hundred years, breaks into leaf as you pass.
{ quest:
- "barrow":
    > Gold runs through the barley from your feet to the skyline. On the farthest hill stands a tall, crowned figure with one hand raised, and when she smiles the flash is seen in three counties.
- "tourney":
    > Horns sound. The elf lord has followed with all his riders to see you fail, and now he takes off his helm. To the Sundays he adds a day of his own, which falls in June, and which only Hearthwick has.
- "wyrm":
    > A shadow covers the village. The wyrm lifts the bell from your cart, hangs it in the steeple herself, and coils round the church to hear it sing. No enemy ever comes within sight of that steeple again.
- "surveyor":
    > Edwin is still breaking the seal when a brass chain clinks behind you. You left so broad a trail that she has followed it. "Ninety miles and a yard," says Maud Tolliver. "Is that tea still on?"
- "fever":
    > The nine drink, and rise, and are never ill again. The dregs are rinsed into the village pump, and for a century the sick are carried here from over the sea, and walk home.
}
> The way you came is a road now, and it bears your names in the order you walked it. Children go along it after dark, for blackberries.
-> END

// ---- Some come home

=== p824 ===
> You reach the Finishing Post in sleet, holding each other up. People run out with blankets. They have brought enough for everyone, and they keep looking past you, down the path, for {fallen}.
{ quest:
- "barrow":
    > The blight has lifted. The reeve comes to tell you what barley is fetching, and that on the whole it has all turned out well. It takes two men to get your hands off his collar, weak as you are.
- "tourney":
    > You give the parson his hamper. He lifts out the first Sunday that Hearthwick has seen in seven years, a blue and perfect one, and it is used for the burial service.
- "wyrm":
    > They hang the bell that evening. She has gone cold at last, and the first work they have for her is tolling. You lie with the bolster over your head and wish you had left her where she was loved.
- "surveyor":
    > Edwin takes the letter and sees what the postage came to. "I only wanted to know," he says. "I never meant anyone to..." It stands on his mantelpiece until spring before he can bear to open it.
- "fever":
    > The children live. Their mothers come to thank you, and cannot keep the joy off their faces, and are ashamed of it. After a while they cross the street when they see you coming.
}
> Your wounds close. You seldom meet, those of you who came back, and when you do you talk about the weather, and sit facing away from the trees.
-> END

=== p825 ===
> You stop a yard short of the Finishing Post, because it seems wrong to finish without {fallen}. In the end one of you takes out a knife and cuts every name into the wood, and you go past together.
{ quest:
- "barrow":
    > That autumn you carry the first sound apples to the edge of the trees. By morning the basket is empty, and in it lies a thread of ancient cloth of gold. You take it to mean that she is looking after your dead.
- "tourney":
    > The Sundays are shared out, so many to a house, and there are some over that nobody will claim. You keep them in a drawer. Now and then you take one out and spend it fishing, with more rods than you need.
- "wyrm":
    > Great Margery came home with a chip out of her lip, and there is a catch in her voice now, just after the stroke. The founder offers to mend it. The village, having asked you, tells him no.
- "surveyor":
    > Edwin reads his letter, folds it small, and then looks at you properly. He knows about listening for the gate. "The evenings are the worst," he says. "Come round. I always make too much."
- "fever":
    > When the nine are well enough to sit up, they ask who carried which bottle. You tell them. The smallest keeps hers on the sill with a flower in it, and changes the water every day.
}
> The cuts weather to silver. People setting out on a journey have taken to touching them for luck, and you have stopped minding.
-> END

=== p826 ===
> The landlord meets you at the Finishing Post, hears the news, and produces an envelope. It was left with him by {fallen}, just in case. It says: "No hymns. Drinks all round. The others are paying."
{ quest:
- "barrow":
    > The wake gets through the entire first pressing of the rescued orchards. Towards midnight the reeve complains of a twinge in his jaw, and the blacksmith, with the whole room's help, takes a tooth of his.
- "tourney":
    > A wake must stop on Monday morning, by law, so someone keeps slipping out to the hamper for another Sunday. It lasts nineteen days. The parson is twice found with a pack of cards and has to be sat on.
- "wyrm":
    > The bell gets no farther than the inn yard, where it is discovered that, upside down, she holds sixty gallons and keeps the punch warm. She is hung a week late, and slurs until Christmas.
- "surveyor":
    > Edwin comes in with his letter, which runs to twelve pages, ten of them measurements. He reads out the bearing of every hill with tears on his face, and the company drinks to each one.
- "fever":
    > The children, dosed and cool, creep down in their nightshirts and act the whole journey on the stairs. There is a fight over who gets to do the dying. It is done with such relish that you call for it again.
}
> You laugh until it turns into the other thing, and then back. At dawn the landlord brings the bill, looks at the gap you have left on the bench, and puts it in the fire.
-> END

=== p827 ===
> You march up to the Finishing Post straight-backed and laden, and refuse the garlands. Before all Hearthwick you call the roll. When you come to {fallen}, the whole village answers, "Here."
{ quest:
- "barrow":
    > After the greatest harvest ever known, they raise a green mound beside the fields, as high as the queen's. It has no door and no guard. Gold is left lying on top of it, and nobody takes so much as a pin.
- "tourney":
    > On the first Sunday, at midnight, the elf lord rides down the street with his lance reversed, leading the plough horse in black plumes. His people cannot die. He has come to ask what it was like to know someone so brave.
- "wyrm":
    > The ringers raise Great Margery and ring from dusk to dawn. At the last stroke a pillar of fire goes up from the mountain, and stands there, in salute from one who knows what it is to have an empty place.
- "surveyor":
    > Folded in Edwin's letter is the first true map of the forest, with all its heights and waters still unnamed. He hands you the pen. You name every one of them for your dead, and so they are printed to this day.
- "fever":
    > Nine children get up from their beds. They live to have thirty of their own, and those a hundred, and in every one of those houses the story is told standing, with the door open to the trees.
}
> What you carried out pays for a beacon on the forest's edge. It is lit every night, and travellers who had given themselves up have seen it through the branches and walked on.
-> END

// ---- One comes home

=== p828 ===
> A woodcutter finds you at first frost, lying with one arm round the Finishing Post. He asks where the rest of you are. You say that you had {fallen} just behind you, only a moment ago.
{ quest:
- "barrow":
    > They wheel you in through fields of clean barley. All that, for a tooth. You think of the queen, lying dry and quiet with her own people round her, and what you feel is envy.
- "tourney":
    > The hamper's strap has to be cut out of your fist. So Hearthwick has its day of rest again, every week, with nothing to do from morning to night but remember. You beg the miller for Sunday work.
- "wyrm":
    > The bell is found a mile back, at the end of the track your knees made. Once she is hung you cannot hear her strike without turning round to say that it is time everyone was moving.
- "surveyor":
    > The letter is inside your shirt, the one dry thing about you. It says that she will be a little longer. Edwin turns it over, and so do you, but there is nothing on the back.
- "fever":
    > Under your coat are nine bottles, and not one is cracked. You are told later that they worked. You hear skipping in the lane below your bed, and ask if the window could be shut.
}
> You get your strength back, and a cottage. Each year the saplings stand a little nearer to its door, and you do not cut them down.
-> END

=== p829 ===
> You pass the Finishing Post at lamp-lighting, alone, and go to nobody's feast. There is a call to pay first. You wash your face at the pump, and set off to knock for whoever is waiting up for {fallen}.
{ quest:
- "barrow":
    > Later you take a spade to the cleanest corner of the orchard and put in a pip for each of the party, yourself included. You know now how the dead like to have things that are theirs.
- "tourney":
    > You leave the hamper at the parsonage, all but one Sunday from seven summers back. In that one, everybody is still lying about by the weir. You never unfold it. It is enough to know where they are.
- "wyrm":
    > When the bell is back in her steeple you ask for the ringer's job. On winter nights you climb up and sit with your back against the bronze, and you no longer think the wyrm was foolish.
- "surveyor":
    > Edwin's door you leave until last, so as to end on good news. He sees your face and takes hold of the doorpost. "No," you say, "yours is alive," and it is he who has to hold you up.
- "fever":
    > The bottles you have sent ahead with a running boy. As you stand on the step, hunting for words, a cheer goes up from the schoolroom. "Listen," you say, when the door opens. "That is what it was for."
}
> You are asked in. You tell it from the beginning, with all the funny parts, and someone keeps the fire up, and it gets to be morning.
-> END

=== p830 ===
> You stroll up to the Finishing Post in such good repair that Hearthwick decides you did it all yourself. You try to tell them about {fallen}. "And so modest," they say, and send for a sculptor.
{ quest:
- "barrow":
    > By harvest it is well known that you wrestled the dead queen for three nights and performed the dentistry with your bare hands. People come from miles around to show you their gums.
- "tourney":
    > The council votes to rename Sunday after you. You object in writing. Your letter is framed, unread, and hung in the church, where it is said to be good for warts.
- "wyrm":
    > The inn's new sign shows you cutting off the wyrm's seven heads with the bell under one arm. You have to write and apologise to her. She sends back a scorched note, asking if the bell is eating properly.
- "surveyor":
    > In the ballad, you carry Maud Tolliver home on your shoulders. This is awkward for Edwin, who has only had a letter, and awkward for Maud, who turns up in the spring and is told she is already here.
- "fever":
    > All nine children recover, and are renamed in your honour, girls and boys alike. The schoolmistress, who has to call the register, never speaks to you again.
}
> The statue is twelve feet high. The night before it is unveiled, you go out with a chisel and a borrowed ladder, and in the morning it has somebody else's face. You got the grin just right.
-> END

=== p831 ===
> One figure walks out of the forest, upright, hung with the gear of a whole company. At the Finishing Post you turn and tell the trees what they owe for {fallen}, and for miles not a leaf dares move.
{ quest:
- "barrow":
    > The fields ripen where your shadow falls. That night the queen comes to your gate with all her buried court, to say that your dead dine at her high table, and there is a chair kept for you, and no hurry.
- "tourney":
    > You throw back the lid, and seven years of Sundays go up like white birds. Each midsummer after, the elf lord waits in the lists for his revenge. He has heard how you came home, and he prays you will not come.
- "wyrm":
    > You set your shoulder under Great Margery and bear her up the steeple stairs. Those who saw it swear that the weight was shared, and that there were more footprints in the dust than yours.
- "surveyor":
    > Edwin reads the letter through and fetches his hat. "She says she will wait where she is, if anyone can get me there." You have not yet sat down. You give him your arm, and the briars draw back from the path.
- "fever":
    > You go from bed to bed, and the fever backs away before you like a dog that has met a wolf. Nine times you pull a cork, and nine times you tell a child whose gift it is, and make them say it back.
}
> They call you the Warden, and you live to be very old. In all that time the forest takes nobody else from Hearthwick. It has been told.
-> END
