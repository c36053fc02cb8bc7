INCLUDE rules.ink
-> p193

=== p193 ===
> A town is crossing the path. It goes on the backs of snails, a house to each, with the washing out and the chimneys smoking. "Stand clear!" calls a man with a red flag, from a deckchair, and shuts his eyes again. This is the second day of the crossing, and there are nine to go.
This is Little Dawdling, whose people believe that they live at a breakneck pace. They are kind, and never finish a sentence early. Take your time.
{ side:
- north:
    > A vast table of arrivals is posted by the new footbridge, with some of the figures filled in. The bunting has been up since spring. The mayoress has some scissors on a cushion, and is eyeing a passing cow.
    Style is best: anyone with an air may open the bridge, and be first across it. Wits can work: the missing figures can be worked out from the rest. The gaps under the bridge tempt speed, but they are all slime.
    Bard notices: The mayoress has a speech of welcome with the name left blank. She has just tried it on the cow.
    Sorcerer notices: Every third figure on that table is filled in, and they go up evenly. The rest could be had with a pencil.
    Ranger notices: The ground under the bridge is an inch deep in slime. A hare tried it at a run, and is still going round.
- east:
    > The big snails have stopped at this end, and a wide lane runs between them, with a dry kerb. You could be through in ten seconds. It is prettily cobbled, and a nursemaid is telling somebody to keep still.
    Care is best: this is the nursery, and there is all the time in the world. Speed can work: the kerb is clear, until the infants reach it. The nursemaid tempts style, but it is nap time, and nobody wants a visitor.
    Thief notices: Several of those cobbles have a very small shed on them. They are babies, and there is a foot's room between each.
    Warrior notices: The kerb is clear from end to end, but the little ones have all turned towards it. It would be now or never.
    Shaman notices: Every blind is down for the nap. They would get up for a grand visitor, but their hearts would not be in it.
- south:
    > People on the balconies cheer as you appear, and go on to cheer a leaf. The shells are jammed tight. The Dairy, somebody is complaining, halts at every second bell, and the School at every third.
    Wits is best: at the sixth bell both halt together, and the town opens. Style can work: the crowd is willing, if one can outshine the leaf. The chinks between the shells tempt care, but they are all slime and guttering.
    Sorcerer notices: I have been counting the bells, and that was the fifth. Something ought to happen to both buildings at the next.
    Bard notices: The leaf got a bigger hand than we did, but it did a twirl. This crowd would carry anybody who topped it.
    Thief notices: The chinks between those shells are all wet guttering and geraniums. There is hardly a dry place for a toe.
- west:
    > The Post Office has stopped for a dandelion, and the road in front of it is dusty. A line of doorsteps goes across, too. Behind comes the Fire Station, out on a call, with a notice of times on its door.
    Speed is best: there is a clear, dry gap, and for once something is closing it. Care can work: the doorsteps make stepping stones, though they move. The notice tempts wits, but all times are off during a fire.
    Ranger notices: That dust is dry the whole way through, forty paces. The Fire Station will close it in about fifty.
    Warrior notices: Those doorsteps are level, and a short stride apart. One could cross on them, by minding the milk bottles.
    Shaman notices: The whole town is in a flutter about the fire, which was in March. Nobody is keeping to the times on that door.
}
Warrior notices: There is not a weapon in the place. The only danger is in being leaned on by a house.
Ranger notices: The verge is grazed bare, and every snail is looking at our packs. One lettuce would move the whole street.
Thief notices: Nobody here locks a door. The Town Clerk has a map of the forest on his wall, and has used half an inch of it.
Shaman notices: These are the kindest souls in the forest. They believe that they live at a breakneck pace, and it would hurt them to learn otherwise.
Sorcerer notices: Wherever the road shines, nothing will stop that has once started. I should run only where it is dull.
Bard notices: They love an occasion, but need some months to get ready for one. I should look for bunting or a crowd first.
{
- written("bead"):
    > The bead from the amber cliff has a little of that stopped hour in it. As you come near, the snails stop too, and leave you all the time you need to tread.
    ~ one_easier("care")
- written("leak"):
    > The gold that you set leaking from the amber cliff has run down to this road. The snails think it bracing. It pulls at your boots like toffee.
    ~ one_harder("speed")
}
{
- written("stray"):
    > The stray shadow from the tannery goes before you, bowing. Nobody here has met a person with a spare, and word goes round that you must be somebody.
    ~ one_easier("style")
- written("paring"):
    > A woman on a balcony sees what the tanners did to your shadow, and goes in for her darning things. She will be down on Thursday.
}
{ quest == "fever":
    > "Nine children? Not a moment to lose!" They offer to send the bottles by express, and lead it out. You thank them, and keep the bottles.
}
+ [Pick your way through the town # skill: care]
    { side == east: -> p194 }
    { side == west: -> p195 | -> p196 }
+ [Nip through a gap # skill: speed]
    { side == west: -> p200 }
    { side == east: -> p201 | -> p202 }
+ [Work out the timetable # skill: wits]
    { side == south: -> p206 }
    { side == north: -> p207 | -> p208 }
+ [Arrive as a person of note # skill: style]
    { side == north: -> p212 }
    { side == south: -> p213 | -> p214 }
+ [Unpack something green # item: rations]
    -> p218

=== p194 ===
> You go on tiptoe among the infants, lifting a stray bungalow back to its mother. It takes a pleasant hour. You have one foot in the air, and one place left to put it, when a very young snail sets out for the same spot.
-> by_rank("best", -> p197, -> p198, -> p199)

=== p195 ===
> You cross by the doorsteps, waiting for each to come level, and moving the milk. Behind you the Fire Station tears past, for some time. You have one foot in the air, and one place left to put it, when a very young snail sets out for the same spot.
-> by_rank("second", -> p197, -> p198, -> p199)

=== p196 ===
> You edge in among the shells, where the going is all slime and guttering. People pass you their geraniums to hold. You have one foot in the air, and one dry place to put it, when a very young snail sets out for the same spot.
-> by_rank("poor", -> p197, -> p198, -> p199)

=== p197 ===
> You stay on one leg until it has arrived, looked round, and gone. The moon moves some way. An old man on a balcony, who has watched it all, tells you that it is nice to see a young person who can keep up. They vote you the freedom of the town.
~ earn("focused")
~ write_down("freedom")
-> END

=== p198 ===
> You put the foot on a windowsill instead, and apologise to the people in the bath. They say that it is no trouble, and hand you along to the far side with the freedom of the town and some soap.
~ safe()
~ write_down("freedom")
-> END

=== p199 ===
> You miss the baby, by means of the splits. The slime takes you the rest of the way, through a cucumber frame and into a milestone, and all traffic is stopped. So much for looking where you are going, you think, picking the glass out of your leg.
~ suffer("reckless")
~ write_down("holdup")
-> END

=== p200 ===
> You sprint up the dry strip, and all along it people drop their knitting. Nobody here has seen a blur before. Ahead of you the last two shells are closing, and a fireman has begun to say, "Look out."
-> by_rank("best", -> p203, -> p204, -> p205)

=== p201 ===
> You take the kerb at a run, arms out, with the infants surging towards it on both sides. The nursemaid starts to put her hands over their eyes. At the far end two anxious mothers have turned to see what the wind was, and their shells are closing.
-> by_rank("second", -> p203, -> p204, -> p205)

=== p202 ===
> You pick a likely lane, take a run at it, and meet the slime. It is certainly quick. You shoot between the houses, steering with your elbows, towards two shells that are just about to touch.
-> by_rank("folly", -> p203, -> p204, -> p205)

=== p203 ===
> You are through with room to spare, so you go back for an old lady's letter, post it, and come through again. It arrives a month before she was going to need it. They start to vote you the freedom of the town, and you are over the hill before the hands are up.
~ earn("energetic")
~ write_down("freedom")
-> END

=== p204 ===
> You come out of the far side like a pip from a lemon. The two houses meet behind you with a tiny click. It will be known for generations as the Great Crash. Survivors get the freedom of the town.
~ safe()
~ write_down("freedom")
-> END

=== p205 ===
> The shells close on your middle, gently, and keep on closing until something cracks. The whole town stops and rushes to your aid, and has you out by morning. You limp off glazed from neck to heel, and each foot has to be peeled from the road.
~ suffer("sluggish")
~ write_down("holdup")
-> END

=== p206 ===
> Twos and threes meet at six. The bell goes, Dairy and School stop together, and a street opens that was not there before. Halfway along it the Town Clerk leans out. He is sorry, but you are now a building, and he must know when you are due.
-> by_rank("best", -> p209, -> p210, -> p211)

=== p207 ===
> You borrow a pencil and finish the table. It promises a gap behind the Bakery, and there is one, though narrower than you made it. Halfway along, the Town Clerk leans out. He is sorry, but anything in the table is a building, and he must know when you are due.
-> by_rank("second", -> p209, -> p210, -> p211)

=== p208 ===
> No times are to be trusted on this side, so you measure a snail, watch it, and multiply. The gap that you predict turns out to be the Town Clerk's parlour. He is sorry, but anything inside the town is a building, and he must know when you are due.
-> by_rank("poor", -> p209, -> p210, -> p211)

=== p209 ===
> You show him that you are due on the far side now, and that if the Bakery went ahead of the Mill they would save a day a year. He has to lie down. He gives you the freedom of the town, and his map of the forest, since they will not need the next bit in his lifetime.
~ find("map")
~ write_down("freedom")
-> END

=== p210 ===
> You say that you were due yesterday. So was everybody, he says warmly, and stamps your hand with the freedom of the town, and lets you out at the back.
~ safe()
~ write_down("freedom")
-> END

=== p211 ===
> You name a time that belongs to the Public Library. It arrives punctually, and goes over your foot, and is stopped there for an inquiry. You are let out at last, slimed to the knee, with a number on your chest, fairly sure that you close on Wednesdays.
~ suffer("confused")
~ write_down("holdup")
-> END

=== p212 ===
> You come up the road with one hand lifted, as if tired of crowds. The mayoress nearly hurries. You are led up over the rooftops to a ribbon, where the lead snail raises both eyes to your level, and the town waits for a few words.
-> by_rank("best", -> p215, -> p216, -> p217)

=== p213 ===
> You wait for the leaf to finish, and then come on again, with a twirl. Opinion is divided, but your party is the larger, and hauls you up over the balconies in a laundry basket. The lead snail raises both eyes to your level. The leaf did not make a speech, and this is your chance.
-> by_rank("second", -> p215, -> p216, -> p217)

=== p214 ===
> You announce that you have come at last. Nobody was expecting you, but they hate to disappoint, and get out of bed to hoist you onto the Town Hall. The lead snail, woken specially, raises both eyes to your level. A few words seem to be called for.
-> by_rank("folly", -> p215, -> p216, -> p217)

=== p215 ===
> You say that you have seen many towns, but never one that was so clearly going places. They give you the freedom of it, and the snail bows you down to the far side on its own forehead. Your boots take a silver shine that turns heads for miles.
~ earn("dashing")
~ write_down("freedom")
-> END

=== p216 ===
> You speak for five minutes. They think it a little breathless, but you are given the freedom of the town, helped down on the far side, and told that the applause will be sent on.
~ safe()
~ write_down("freedom")
-> END

=== p217 ===
> You urge them all to come out of their shells. There is a hurt silence, and the snail goes in, and the street that you were standing on goes with it. The town halts. You reach the far side by way of two gables, a line of wet washing and the slime, and leave a tooth in the second gable.
~ suffer("dishevelled")
~ write_down("holdup")
-> END

=== p218 ===
> You lay your lunch on the verge, with the lettuce on top. "Stampede!" cries the man with the flag, and mothers call their children in. By teatime the whole high street has thundered four yards to the left, and you stroll through. They call after you that you have the freedom of the town, and is there any more?
~ safe()
~ write_down("freedom")
-> END

=== epitaph ===
> Little Dawdling was still in sight when the walk ended for {fallen}. The whole town turned aside to pass the grave, with its blinds down, and the silver ring that it left has never washed away.
-> END

=== afterword ===
{
- written("stray") and written("freedom"):
    > The stray shadow from the tannery took up your freedom of Little Dawdling, and has gone to the man with the flag. It lies beside the deckchair all day, and its holes are closing.
- written("leak") and written("holdup"):
    > What with your accident and the amber on the road, Little Dawdling did not finish its crossing. It has been put on the maps, and the older people say that they miss the wind in their hair.
- written("bead"):
    > One moment of the amber hour rubbed off on Little Dawdling, and the town stood quite still for a week. It is remembered as the only holiday they ever had.
- written("leak"):
    > The leak from the amber cliff set hard round the last snail in Little Dawdling. The family upstairs have not noticed, but remark on the lovely evenings.
- written("stray"):
    > The stray shadow from the tannery stopped at Little Dawdling. It had been afraid that it could never keep up with anyone again.
- written("paring"):
    > A woman of Little Dawdling has knitted a patch for what the tanners took from you, in black three-ply. It is in the post.
}
-> END
