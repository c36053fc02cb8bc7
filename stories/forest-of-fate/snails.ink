INCLUDE rules.ink
-> p193

=== p193 ===
> A town is crossing the path. It goes on the backs of snails, a house to each, with the washing out and the chimneys smoking. "Stand clear!" calls a man with a red flag, from a deckchair. This is the second day of the crossing, and there are nine to go.
This is Little Dawdling, whose people believe that they live at a breakneck pace. They are kind, and never finish a sentence early. Take your time.
{ side:
- north:
    > A vast table of arrivals is posted here, with the figures to be filled in once the new footbridge is open. The bunting has been up since spring. The mayoress has some scissors on a cushion, and looks hopefully at a passing cow.
    Style suits: anyone with an air may open the bridge, and be first across it. The table is a lure for wits, but it has no figures in it yet.
- east:
    > The big snails have all stopped at this end, and a wide lane runs straight between them to the other side. You could be through in ten seconds. It is prettily cobbled, and several of the cobbles have a very small shed on them.
    Care suits: this is the nursery, and there is all the time in the world. The wide lane is a lure for speed, but the cobbles are babies.
- south:
    > People on the balconies cheer as you appear, and go on to cheer a leaf. The shells are jammed tight. The Dairy, somebody is complaining, halts at every second bell, and the School at every third. That was the fifth.
    Wits suits: at the sixth bell both halt together, and the town opens. The cheering is a lure for style, but a leaf gets the same.
- west:
    > The Post Office has stopped for a dandelion, and the road in front of it is dusty all the way through. Behind it the Fire Station is out on a call. It is the only building that you can actually see moving.
    Speed suits: there is a clear, dry gap, and for once something is closing it.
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
> TO WRITE.
-> by_rank("second", -> p197, -> p198, -> p199)

=== p196 ===
> You edge in among the shells, where the going is all slime and guttering. People pass you their geraniums to hold. You have one foot in the air, and one dry place to put it, when a very young snail sets out for the same spot.
-> by_rank("poor", -> p197, -> p198, -> p199)

=== p197 ===
> You stay on one leg until it has arrived, looked round, and gone. The moon moves some way. An old man on a balcony, who has watched it all, tells you that it is nice to see a young person who can keep up.
~ earn("focused")
-> END

=== p198 ===
> You put the foot on a windowsill instead, and apologise to the people in the bath. They say that it is no trouble, and hand you along to the far side.
~ safe()
-> END

=== p199 ===
> You miss the baby, by means of the splits. The slime takes you the rest of the way, through a cucumber frame and into a milestone. So much for looking where you are going, you think, picking out the glass.
~ suffer("reckless")
-> END

=== p200 ===
> You sprint up the dry strip, and all along it people drop their knitting. Nobody here has seen a blur before. Ahead of you the last two shells are closing, and a fireman has begun to say, "Look out."
-> by_rank("best", -> p203, -> p204, -> p205)

=== p201 ===
> TO WRITE.
-> by_rank("second", -> p203, -> p204, -> p205)

=== p202 ===
> You pick a likely lane, take a run at it, and meet the slime. From then on you are a passenger. You shoot between the houses, backwards, towards two shells that are just about to touch.
-> by_rank("folly", -> p203, -> p204, -> p205)

=== p203 ===
> You are through with room to spare, so you go back for an old lady's letter, post it, and come through again. It arrives a month before she was going to need it. The town starts to gasp, and you are over the hill before it has finished.
~ earn("energetic")
-> END

=== p204 ===
> You come out of the far side like a pip from a lemon. The two houses meet behind you with a tiny click. It will be known for generations as the Great Crash.
~ safe()
-> END

=== p205 ===
> The shells close on your middle, gently, and keep on closing. The town rushes to your aid, and has you out by morning. You limp off glazed from neck to heel, and each foot has to be peeled from the road.
~ suffer("sluggish")
-> END

=== p206 ===
> Twos and threes meet at six. The bell goes, Dairy and School stop together, and a street opens that was not there before. Halfway along it the Town Clerk leans out. He is sorry, but you are now a building, and he must know when you are due.
-> by_rank("best", -> p209, -> p210, -> p211)

=== p207 ===
> TO WRITE.
-> by_rank("second", -> p209, -> p210, -> p211)

=== p208 ===
> No times are posted on this side, so you measure a snail, watch it, and multiply. The gap that you predict turns out to be the Town Clerk's parlour. He is sorry, but anything inside the town is a building, and he must know when you are due.
-> by_rank("poor", -> p209, -> p210, -> p211)

=== p209 ===
> You show him that you are due on the far side now, and that if the Bakery went ahead of the Mill the whole town would save a day a year. He has to lie down. He gives you his map of the forest, since they will not need the next bit in his lifetime.
~ find("map")
-> END

=== p210 ===
> You say that you were due yesterday. So was everybody, he says warmly, and stamps your hand, and lets you out at the back.
~ safe()
-> END

=== p211 ===
> You name a time that belongs to the Public Library. It arrives punctually, and goes over your foot, and is still going over it at dawn. You are let out on the far side with a number on your chest, fairly sure that you close on Wednesdays.
~ suffer("confused")
-> END

=== p212 ===
> You come up the road with one hand lifted, as if tired of crowds. The mayoress nearly hurries. You are led up over the rooftops to a ribbon, where the lead snail raises both eyes to your level, and the town waits for a few words.
-> by_rank("best", -> p215, -> p216, -> p217)

=== p213 ===
> TO WRITE.
-> by_rank("second", -> p215, -> p216, -> p217)

=== p214 ===
> You announce that you have come at last. Nobody was expecting you, but they hate to disappoint, and get out of bed to hoist you onto the Town Hall. The lead snail, woken specially, raises both eyes to your level. A few words seem to be called for.
-> by_rank("folly", -> p215, -> p216, -> p217)

=== p215 ===
> You say that you have seen many towns, but never one that was so clearly going places. The snail is so moved that it bows you down to the far side on its own forehead. Your boots take a silver shine that turns heads for miles.
~ earn("dashing")
-> END

=== p216 ===
> You speak for five minutes. They think it a little breathless, but you are helped down on the far side, and told that the applause will be sent on.
~ safe()
-> END

=== p217 ===
> You urge them all to come out of their shells. There is a hurt silence, and the snail goes in, and the street that you were standing on goes with it. You reach the far side by way of two gables and a line of wet washing.
~ suffer("dishevelled")
-> END

=== p218 ===
> You lay your lunch on the verge, with the lettuce on top. "Stampede!" cries the man with the flag, and mothers call their children in. By teatime the whole high street has thundered four yards to the left, and you stroll through.
~ safe()
-> END
