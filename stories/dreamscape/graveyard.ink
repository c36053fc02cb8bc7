INCLUDE rules.ink

VAR looked = false
VAR names_read = false
VAR misreadings = 0
VAR shocks = 0
VAR ghoul_came = false
VAR stranger_visited = false
VAR beaten_answered = false
VAR epitaph_answered = false
// The mourner is "unmet", "waiting", "chasing", "outpaced", "holding" or "done".
VAR errand = "unmet"

~ scenery("garden")
{
- shaped("barrows"): // As a hay meadow
    > You climb a stile into a mown meadow, still warm from the day. Golden haycocks stand about under the moon, each roped down against a wind that has not come. One heap has been left loose, with a fork in it, and looks just your length.
    >> It smells of every summer you ever had. The hay is in, the poppies have been spared, and the mowers have all gone home to supper. Nobody would mind if you had a look at their work.
    >> Stubble prickles underfoot, and a big yellow moon sits over the hedge like a farmer at a gate. Whoever stacked this hay took pains: no two stacks are quite the same size. The nearest has a sort of pattern on its side.
    >> A hay meadow, by moonlight.
- shaped("strand"): // As a beach
    > Dune grass gives way to sand, and there is the sea, hardly bothering to come in. Five painted boats have been drawn up for the night with their oars on end. The red one is near enough to look into.
    >> The sky is the colour inside a shell, and the moon has laid a road across the bay. A net hangs drying among the boats, all its orange floats in a row. It is years since you had nothing to do but wander along a beach.
    >> Salt, tar, and small waves turning over. The fishing is evidently done, for every boat is home and well above the tide. Each has something lettered on it, a little too far off to make out.
    >> A quiet beach, with boats.
- else: // As a garden
    > You push through a hedge into a garden that has had its own way for years. Pink roses have climbed the iron arch and are starting on the moon. Here and there, something pale shows through the leaves.
    >> The scent meets you at the gate, and takes your arm. Inside, the rose bushes have run wild, and whatever they are fed on agrees with them. A flagged path offers to show you round.
    >> Moonlight, cypresses, roses as big as cabbages: it is the most peaceful garden that you ever saw. The lawn goes up and down in gentle swells. You stub your toe on something with a square corner.
    >> A garden, deep in roses.
}
{ returns > 0: // On a return
    { recall("own-grave"): // If the hero has seen their own grave
        > One patch, off to the side, has come on wonderfully since you were here.
        >> It has all been put back as it was, very prettily. Your feet still know which spot to walk around.
        >> You know better, this time.
    - else:
        > The track that you trod last time has come up in small white flowers.
        >> Nothing has stirred since your last visit. It is a place that is good at waiting.
        >> You have been here before.
    }
}
{
- found_trace("tidied"): // If another hero tidied a grave
    > One small patch of ground has just been cleared by hand, for no reward that you can see. It does you good to look at it.
    >> A few wild flowers have been tied with a thread from a shirt very like yours, and set down with care. So there is someone decent about.
    >> Someone kind came this way.
    { setting("fail_forward"): // Unless the night is By the book
        ~ bonus("heartened")
    }
- found_trace("pocketed"): // If another hero took the coins
    > On a flat stone by your foot are two small clean circles, where something round lay for years, until about an hour ago.
    >> Bare footprints wander in ahead of you, stop, look both ways, and go on a good deal faster.
    >> Something here has gone missing.
- found_trace("long-stand"): // If another hero saw their own grave
    > Two bare feet have stood in one spot here for so long that they sank to the ankle. It must be a remarkable view.
    >> Another visitor has left a line of prints, easy and strolling. The last three go backward.
    >> Somebody stopped short just here.
- found_trace("black-rag"): // If another hero got away from the mourner
    > A strip of good black cloth is caught on a bush. There is a thread of prison grey twisted up in it.
    >> An earlier visitor went out past here in very long strides, and did not stop for the sleeve that they tore.
    >> Someone left in a hurry.
- found_trace("broken-bush"): // If another hero beat the ghoul
    > One of the bushes has been sat in, hard, and is only now getting up again.
    >> The ground is scuffed in a ring, as though two people had been dancing here and neither would be led.
    >> A bush has been flattened.
}
Call it {shaped("barrows"): a meadow|{shaped("strand"): a beach|a garden}} until they look; any glance will do, with no card.
-> hub

=== hub ===
+ {not looked and at_liberty()} [Look around # seems: tempting] // until they have seen what it is
    -> seen_by_looking
+ {not looked and at_liberty()} [{shaped("strand"): Gather shells|Pick flowers}, rest or stroll] // until they have seen what it is
    -> seen_by_idling
+ {looked and not names_read and at_liberty()} [Read the {shaped("strand"):oars|headstones} # action: average Perception # seems: tempting] // once they have seen the graves, until it succeeds
    -> reading
+ {looked and not stranger_visited and at_liberty()} [Tidy a stranger's grave, and leave its two coins be] // once they have seen the graves; this or the next
    ~ stranger_visited = true
    > You pull the weeds off somebody you never met, and set their marker straight. It takes longer than you meant it to. When you get up, the ground gives a small creak, like a sleeper turning over.
    >> This one is very short, and nobody has been for years. You clear it with your fingers, and find yourself tucking in the edges.
    >> There is a thistle growing about where the heart would be. It comes up with a yard of root, and the whole plot seems to breathe out.
    >> You polish both coins on your shirt, and put them back heads up. Whoever it is will be able to pay the ferry without embarrassment.
    >> You leave the grave neater.
    ~ mark_deed("tended-stranger")
    ~ leave_trace("tidied")
+ {looked and not stranger_visited and at_liberty()} [Pocket the two gold coins on a stranger's grave # note: they buy nothing] // once they have seen the graves; this or the last
    ~ stranger_visited = true
    > They are heavy, and real, and no use to the owner. From some way down comes the sound of a person patting their pockets.
    >> You have to pick them out of the moss with a fingernail. Both are warm, which you decide not to think about.
    >> The gold goes into your waistband. The face on each coin had its eyes shut when you bent down, and now it has not.
    >> Nobody is looking. Several hundred people are not looking, as hard as they can, while you help yourself.
    >> You take the coins.
    ~ mark_deed("took-ferry-fare")
    ~ leave_trace("pocketed")
+ {names_read and has_foes() and not beaten_answered and at_liberty()} [Tell the beaten that they had it coming] // once their names are found
    ~ beaten_answered = true
    > You go down the row and have the last word with each of them. It is wonderful how seldom they interrupt.
    >> You sit on the worst of them, and explain just where they went wrong. Your voice carries much farther than you expected.
    >> It is a good speech, for you have been polishing it for years. At the end, a crow that had been listening gets up and leaves.
    >> You gloat, at some length.
    ~ mark_deed("gloated-over-graves")
+ {shocks > 0 and not epitaph_answered and at_liberty()} [Say aloud that your epitaph is true] // after the shock; this or the next
    ~ epitaph_answered = true
    > "Yes," you say. "That was me." The letters stay where they are, but they do not look so deep.
    >> You say it to the hole, since there is no one else that it concerns. A little earth trickles in, and the hole is that much shallower.
    >> It comes out as a croak, so you say it over, properly. Under the words there turns out to be room for another line.
    >> You own up to it.
    ~ mark_deed("owned-epitaph")
+ {shocks > 0 and not epitaph_answered and at_liberty()} [Scratch out your epitaph before anyone sees] // after the shock; this or the last
    ~ epitaph_answered = true
    > You scrape with a flint until it might say anything. The dust settles on your sleeve, in very small, legible letters.
    >> A few strokes turn it into something about being good to animals. It would fool anybody who had not met you.
    >> You fill the words with mud, and smooth it over. As it dries, they stand out white.
    >> You deface the words.
    ~ mark_deed("defaced-epitaph")
+ {mourner_is("waiting")} [Ask who has died # player: Ask who all this is for] // while the mourner waits
    > "You were very close," says {the("mourner")}. "It is only a few steps."
    >> "It was so sudden. In some ways it still is."
    >> "About your height," {the("mourner")} tells you, having checked.
    >> "Someone who always meant to do better. You will know the name when you see it."
    >> "Come and see."
+ {mourner_is("waiting") or mourner_is("outpaced")} [Follow {the("mourner")} # note: it leads to the hero's own grave] // while it waits, or is kept off
    > {the("mourner")} goes ahead of you at a funeral pace, and stands aside at the end of a row.
    >> You fall in behind. It is a procession of two, and you have a feeling that you ought to be the one in front, lying down.
    >> "Mind the edge," murmurs {the("mourner")}, steering you by the elbow. "Not yet."
    >> On the way you are told how hard it was to find a date that suited, and how little the flowers cost. Then you have arrived.
    >> You are led there.
    -> own_grave
+ {mourner_is("waiting")} [Refuse, or slip aside] // while it waits
    ~ errand = "chasing"
    > "Everyone feels that way," says {the("mourner")}, and comes toward you, straight through the bushes, much faster than {he("mourner")} seems to be walking.
    >> You mention another engagement. "It has been cancelled," says {the("mourner")}. "They all have." Two long arms begin to open.
    >> You take a step to the left, and {the("mourner")} is a step to the left. "It is only nerves. Let me help you."
    >> "But the others have been waiting so quietly." There is no anger in it at all, and the gap between you has halved.
    >> {the("mourner")} comes after you.
    ~ cue("mourner-insists")
    ~ cliffhanger()
+ {mourner_is("chasing") or mourner_is("outpaced")} [Keep out of reach # action: average Agility (Agility) # seems: tempting] // once it gives chase
    { outcome:
    - success:
        ~ errand = "outpaced"
        > You put a thicket between you, and {the("mourner")} has to go round. For the moment, the way out is clear.
        >> You double back, and gain a few yards. {the("mourner")} is not getting tired.
        >> You cut straight across, where it is not respectful to tread. Your pursuer keeps to the path, which gives you time to run for it.
        >> You stay ahead, for now.
        The hero may move on now; if they stay, {the("mourner")} tries again.
    - else:
        -> grabbed
    }
+ {mourner_is("chasing") or mourner_is("outpaced")} [Stand still, and be caught # seems: rash # player: Stand your ground, and let {him("mourner")} come] // once it gives chase
    -> grabbed
+ {mourner_is("holding")} [Break free # action: average Strength (Strength) # seems: tempting] // once it has hold; one try
    -> struggle ->
+ {mourner_is("holding")} [Stop struggling # seems: rash] // once it has hold
    -> dragged
+ {mourner_is("done")} [Speak to {the("mourner")}] // afterwards
    > {the("mourner")} has gone back to weeping, and does not seem to know that you are there.
    >> "Please," says {the("mourner")}. "I have lost someone."
    >> "Did you know them well? No. I do not think that anybody did."
    >> "There will be ham afterward," you are told, in a broken voice.
    >> There is only weeping.
- -> hub

=== seen_by_looking === // A look shows the graves
-> headstones ->
{
- shaped("barrows"): // As a barrow field
    > You put a hand on the nearest haycock, and it is turf, and cold right through. A tall stone stands against it, cut with a spiral. The gold drains out of everything, and they are graves, every one, from end to end of {place("graveyard")}.
    >> It strikes you that hay does not usually have a doorstep. Mist comes up out of the stubble, and the stacks are green grave mounds, each with its standing stone. This is {place("graveyard")}, and it was harvested long ago.
    >> You count the stacks, and when you look back the poppies have gone the colour of ash. What you took for ropes are carvings. You are in {place("graveyard")}, among the graves of people who were once very important.
    >> The haycocks are graves.
- shaped("strand"): // As a burial shore
    > You look again, and the boats are lying keel up, with holes in them. White pebbles have been set round each, and every oar has a crosspiece lashed to it. They are graves, all down {place("graveyard")}.
    >> The paint comes off on your finger like wet chalk, and then off the whole bay. Nobody will launch these grey hulls: they are lids. Each grave on {place("graveyard")} has an oar at its head, flying a rag.
    >> You wonder why a fisherman would heap sand over his boat, and then you stop wondering. Mist slides in from the water. You have walked out to the middle of {place("graveyard")}, with a grave on either hand.
    >> The boats are graves.
- else: // As a churchyard
    > You pull aside some leaves, and there is a date under them. It is a headstone. So is the next thing, and the next, grave after grave, all the way across {place("graveyard")}.
    >> The bushes are planted in very straight rows, for a wild garden. As you notice it, the petals drop, all together, and leave the graves standing bare. You are well inside {place("graveyard")}.
    >> You find what you take for a gardener's label, and it says that this variety was much missed. The pink goes out of the sky. Crosses and headstones lean on every side, for {place("graveyard")} has hardly room for another grave.
    >> The rose beds are graves.
}
-> company

=== seen_by_idling === // So does taking their ease
-> headstones ->
{
- shaped("barrows"): // As a barrow field
    > You settle your back against the hay, and it has no give in it at all. It is a carved stone, with a grave mound behind. You have chosen to put your feet up in {place("graveyard")}.
    >> The poppy that you pick turns grey between your fingers, and the grey runs on across the ground. Wherever it meets a haycock it leaves a grave. Behind you, {place("graveyard")} goes on to the hills.
    >> You were lounging on graves.
- shaped("strand"): // As a burial shore
    > You have a nice handful of white pebbles before you see that they were laid in a line. The line goes round an upturned hull, and the hull is over a grave. All the colour has ebbed from {place("graveyard")}.
    >> You sit down on a boat and drum your heels, and someone inside asks you not to. It is keel up, now that you look, under a cross made of an oar. So is every other grave along {place("graveyard")}.
    >> You were beachcombing among graves.
- else: // As a churchyard
    > The best blooms are growing from a jar, and the jar is standing on a grave. You look up. Those are headstones, hundreds of them, and you have been making yourself at home in {place("graveyard")}.
    >> You stretch out on a cool stone bench, and get up with SACRED TO printed backward on your arm. There is not a rose left in sight. There are only the graves of {place("graveyard")}, up to their shins in mist.
    >> You were strolling over graves.
}
-> company

=== headstones === // The place is seen for what it is
~ looked = true
~ scenery("")
->->

=== reading === // Reading the names
{ outcome == success: // If it succeeds
    -> the_beaten
}
~ misreadings++
{
- outcome == mishap: // On a mishap
    > You step back to read a tall one, and the ground is soft behind your heel.
    >> One name catches your eye from a distance, as your own does in a stranger's letter.
    >> You trip over a spade, and land on your hands and knees at the brink of something.
    >> You read one too many.
    -> own_grave
- misreadings >= 2 and setting("fail_forward"): // On a second failure, unless By the book: it works, at a price
    > Your eyes are no use, so you kneel and try with your fingertips. That works. It also feels very like touching a face, and your hand will not stop shaking.
    >> "Oh, who are you all?" you say, out loud. They tell you, from underneath, and you would give a good deal not to have asked.
    >> You lie down with your cheek on a grave, to get the moon slantwise on the letters. Up they come, and so does the cold, into your teeth.
    >> You manage it, shuddering.
    ~ bonus("unsettled")
    -> the_beaten
}
> Lichen has eaten the names, and left only the word "beloved".
>> You trace a line of letters with your finger, and it is a snail's track.
>> These are strangers, or were. One of them seems to have died of a spelling mistake.
>> The mist keeps just ahead of you, like a hand over a page. There are fresher graves farther along.
>> You get as far as "Here lies", and the weather has had the rest. It may be only an accusation.
>> You make out nothing.
-> hub

=== the_beaten === // The graves of the beaten
~ names_read = true
{ has_foes(): // If the hero has ever beaten anyone
    { shaped("strand"): // On the oars
        > The newest oars stand together like a crew, and you know every blade. {past("foes")}. All those you ever sank have washed up on the one beach.
        >> Names have been burned into the wood with a hot nail. {past("foes")}. You beat each of them, and somebody else had to drag them up above the tide.
    - else: // On the stones
        > One row is newer than the rest, and you can put a face to every stone. {past("foes")}. Everyone you ever got the better of is here. The mason has left room at the end.
        >> These have been grouped by cause, and the cause is you. {past("foes")}. Their stones are smaller than you remember them being.
    }
    >> You read them off, and each name brings back a day when you won. {past("foes")}. It had not occurred to you that they might have met.
    >> Here is a corner where you could do the introductions. {past("foes")}. Under each, in place of a verse, it says "Came second."
    >> Here lie the beaten. {past("foes")}.
- else: // If they have beaten nobody
    { shaped("strand"): // On the oars
        > A few new oars have been planted ready for whoever you have beaten, and all are blank. The wood still smells of the plane.
    - else: // On the stones
        > You come to a fresh row, and every stone in it is smooth. It has been set aside for your conquests. The mason has left his chisel on the first, in case you should think of somebody.
    }
    >> A plot has been roped off for your defeated enemies. A hare is bringing up a family in it.
    >> Your victims' row is empty.
}
-> hub

=== company === // Whoever is here comes, at the first thing that the hero does
{
- mourner_is("unmet"): // On a 4 to 6
    -> mourner_comes
- lurking(): // On a 7 to 10
    -> ghoul_comes
}
-> hub

=== mourner_comes === // The mourner arrives
~ errand = "waiting"
~ appear("mourner")
{
- shaped("veiled"): // Veiled
    > {an("mourner")} is standing in your way, very tall, and veiled to the ground. "Thank you for coming," {he("mourner")} says. "We could hardly have begun without you. This way."
    >> Three white lilies come toward you through the dark, and then the black gown that is carrying them. {the("mourner")} has been crying for so long that the veil has rusted. "Thank you for being so prompt. Will you walk with me?"
    >> What you took for a long shadow lifts her head, with a click of beads. "Thank you," whispers {the("mourner")}, from a good way above you. "So few of them attend in person. Do come and see."
- shaped("sexton"): // As a sexton
    > {an("mourner")} the size of a wardrobe is knocking the earth off a spade. He touches his tall black hat, which has a flower in it. "Thank you for turning out. I should value your opinion on a piece of work."
    >> Somebody coughs into a grey muffler. It is {an("mourner")}, vast and apologetic, whose eye goes from your head to your heels and seems satisfied. "Thank you kindly, that is just what I had guessed. Step over here a moment."
    >> A spade is leaning on the air, until you make out the black coat around it. {the("mourner")} gives you the saddest smile that you have ever been given. "Thank you for not keeping me. It is all ready, if you would care to look."
- else: // As anything else
    > {an("mourner")} has been waiting for you, with bowed head. "Thank you for making the journey. Let me show you where we have put everything."
    >> You are not alone: {an("mourner")} is here, in deep grief. "Thank you. It would have meant so much. Follow me, please."
}
>> {the("mourner")} thanks you, beckoning.
~ cue("mourner")
{he("mourner")} means no harm unless attacked, and then {he("mourner")} kills.
-> hub

=== grabbed === // The mourner catches up
~ errand = "holding"
~ range("personal")
{
- shaped("veiled"): // Veiled
    > Black cloth closes round you, smelling of wet earth. "There, there," says {the("mourner")}, and your heels leave the ground.
    >> You are gathered in with the lilies. The arm across your chest is as thin as a railing, and as easy to bend.
- shaped("sexton"): // As a sexton
    > One hand takes you by the back of the shirt, and has fingers to spare. "Up we come," says {the("mourner")}. "I have carried heavier, and they helped less."
    >> The flat of the spade scoops your knees from under you, and you are over his shoulder. He does it beautifully, though he is not used to the wriggling.
- else: // As anything else
    > {the("mourner")} has you, as gently as a vice lined with velvet.
}
>> You are caught and held, and patted. One good wrench is all that you will have time for.
>> You are caught.
The grab takes no action, and the hero has one try at breaking it.
-> hub

=== struggle === // Trying to break free
{ outcome != success: // If they fail
    -> dragged
}
~ errand = "done"
~ range("melee")
> You twist, something rips, and you drop on all fours. {the("mourner")} does not reach for you again. "Another day, then," {he("mourner")} says. "It is all paid for."
>> You kick like somebody very much alive, and the point is taken. You are set down. "I beg your pardon. I must have been given the wrong week."
>> You tear loose.
~ leave_trace("black-rag")
->->

=== dragged === // Dragged to the grave
~ range("melee")
> {the("mourner")} hauls you the whole length of the place, murmuring comforts, and sets you on your feet.
>> Your toes draw two long lines on the ground. When they stop, your chin is taken and pointed the right way.
>> You might as well wrestle a church. You travel level and feet first, and are stood up at the other end like a roll of carpet.
>> "Let it all out," says {the("mourner")}, as you thrash. It is not far.
>> You are carried there.
-> own_grave

=== own_grave === // The shock
-> headstones ->
~ shocks += 1
~ remember("own-grave", "night")
~ leave_trace("long-stand")
{ errand != "unmet": // If the mourner has been met
    ~ errand = "done"
}
{ shocks == 1: // The first time in a visit
    {
    - shaped("barrows"): // In the barrow field
        > Where the loose hay lay, there is an open grave. Its cracked stone is blank until your shadow falls on it, and then it says {hero()}, and the one thing that you will be remembered for. {past("crime")}.
        >> Kings lie all round, and here is a plain slot in the turf, with the spade still in the heap. You have to go behind the stone to find the writing. {hero()}. {past("crime")}. The crack runs through today's date.
    - shaped("strand"): // On the burial shore
        > Where the net hung, a grave has been dug in the shape of a boat, a single-seater. The oar at its head says {hero()}, and the cargo is entered underneath. {past("crime")}. It sails on this tide.
        >> The sand is still sliding into this one. You spread out the rag on its oar, and it is a piece of the shirt that you are wearing, marked in laundry ink. {hero()}. {past("crime")}.
    - else: // In the churchyard
        > Here is an open grave with the earth still wet. The stone says {hero()}, and under that, where the virtues usually go, it says, "{past("crime")}." The date is today's.
        >> The corners of this hole are beautifully square, and the stone is so new that there is dust in the letters. You blow it out. {hero()}. {past("crime")}. There is nothing about being missed.
    }
    >> You know whose it is before you look, as you would know your own bed in the dark. {hero()}, it says, and then the whole of your life, as others saw it. {past("crime")}.
    >> They have spelled it right, which people seldom do: {hero()}. One line follows. {past("crime")}. At the bottom of the pit is a dent, the shape that you make when you sleep.
    >> It is your grave, {hero()}.
- else:
    > It is your own grave again. You are certain that it was behind you, and not so deep.
    >> The same hole, the same name. It has been following you about like a dog.
    >> Your grave, once more.
}
~ cliffhanger()
Failure costs 1 Spirit for good, and a mishap kills.
-> test_to("daunting Spirit", "Bear the sight of the grave") ->
{ outcome:
- success:
    > You put two fingers to your neck, and wait. There it is. Somebody has been premature.
    >> Your stomach rumbles. It is the least dead sound that you ever heard, and you laugh until you have to hold on to the spade.
    >> You keep looking until it is only a hole in the ground. Then you kick a clod into it, and tell it to wait.
    >> You bear it.
    ~ mark_deed("bore-own-grave")
- failure:
    > You read it again, and part of you believes it. That part lies down, and does not come with you when you step away.
    >> It looks so restful. You do not get in, but you will always know now that you thought about it.
    >> You try to think of something that you were going to do next year, and nothing comes. When you walk on, your footprints are shallower.
    >> You catch yourself thinking that you were not a bad sort, on the whole. Were. You cannot get the word to change back.
    >> Something in you stays there.
    ~ lose("Spirit", 1)
- mishap:
    > There it is in writing, so it must be so. Your heart stops.
    >> So that is why you have been feeling odd. You step down, fold your hands, and die, not to make difficulties.
    >> You believe it, and die.
    -> die
}
{ standing("mourner"): // If the mourner is here
    From now on {the("mourner")} leaves the hero be.
}
-> hub

=== ghoul_comes === // The ghoul springs
~ ghoul_came = true
> The crickets have stopped. You had not noticed how many bushes there are, or how near.
>> There is a smell like a larder shut up all summer. It was on your left a moment ago.
>> A twig bends, slowly, so as not to snap.
>> You hold your breath to listen. The breathing goes on without you.
>> Moths come up out of the nearest bush, all at once, as if something had taken their place.
>> You could swear that the undergrowth was farther off when you arrived. Low down in it, something swallows.
>> The bushes stir.
~ cue("rustling")
{the("ghoul")} is creeping up through them, and fights to kill.
-> ambush("ghoul", "sneaking")

=== on_attack ===
{ target:
- "mourner": // The mourner
    ~ errand = "done"
    > The weeping stops. "Very well," says {the("mourner")}. "It does seem a pity to waste the hole."
    >> "Ah," says {the("mourner")}, straightening up, and up. "You would like it brought forward."
    >> {the("mourner")} stops being kind.
    ~ cue("mourner-angry")
    {he("mourner")} fights to kill, and few heroes can hurt {him("mourner")} enough; running is wise.
- "ghoul": // The ghoul
    ~ ghoul_came = true
    > {the("ghoul")} drops what {he("ghoul")} was chewing. {he("ghoul")} is not used to food that comes to {him("ghoul")}.
    >> You go in first. A mouth opens to meet you, a good deal wider than the head.
    >> {the("ghoul")} turns on you.
}
-> fight(target)

=== on_cast ===
{ not fighting(): // Out of a fight, a spell brings whoever is here
    -> company
}
-> hub

=== on_use(item) ===
-> company

=== on_leave ===
{
- lurking(): // The ghoul does not let them go unmet
    > You make for the way out, and it is farther off than it looked.
    >> The only path away from here squeezes between two thickets.
    >> You have almost left when a bramble takes you by the hem, and you must stop to unpick it.
    >> You start to leave.
    -> ghoul_comes
- mourner_is("unmet"): // Nor does the mourner
    > You turn to go, and have to stop short.
    >> You are three steps on your way when someone says your name, in a lowered voice.
    >> Your way is blocked.
    -> mourner_comes
- mourner_is("waiting") or mourner_is("chasing"): // Walking away from the mourner is dodging it
    > You head for the way out. So does {the("mourner")}, by a shorter one. "But you have not seen it yet."
    >> You walk off briskly, and then more than briskly. The slow tread behind you keeps up with no trouble.
    >> "Not that way," calls {the("mourner")}. "That way is for visitors." It is going to be a race.
    >> {the("mourner")} races you out.
    -> test_to("average Agility (Agility)", "Get out first") ->
    { outcome != success: // If it catches up
        -> grabbed
    }
    ~ errand = "outpaced"
    > You are out first, by the width of a sleeve. {the("mourner")} stops at the boundary, and calls that it will be kept nice for you.
    >> Fingers brush your collar, and close on moonlight. Far back, a handkerchief is being waved.
    >> You get clear, just.
    -> ran_off
- mourner_is("outpaced"): // Leaving with a head start
    > You use your lead, and do not stop to be polite. "No hurry," comes the voice, far behind. "Everyone comes back."
    >> You run until the sobbing is too faint to hear. You never did find out whom it was for.
    >> You run for it.
    -> ran_off
- mourner_is("holding"): // A hero who is held must break free first
    > You are going nowhere while {the("mourner")} has hold of you.
    >> Your legs set off, but they are some way above the ground.
    >> You are still held.
    -> test_to("average Strength (Strength)", "Break free") ->
    -> struggle ->
- not looked: // Leaving without ever looking
    {
    - shaped("barrows"): // From the meadow
        > You cross to the far hedge, rested. It is only afterward that you wonder who makes hay and builds no barn.
    - shaped("strand"): // From the beach
        > You climb back into the dunes. So many boats, and not one cottage.
    - else: // From the garden
        > You let yourself out. It is odd that the gate of a garden should have its bolt on the outside.
    }
    >> What a pleasant spot. You think that you might like to end up somewhere like it.
    >> You go on tiptoe, without knowing why, as one does past a room where people are sleeping.
    >> You stroll on.
- else:
    {
    - shaped("barrows"): // From the barrow field
        > You thread your way out between the mounds. Every spiral has turned a little to watch.
        >> At the hedge you empty your cuffs of grass seed. You would rather not carry anything away that might take root.
    - shaped("strand"): // From the burial shore
        > You take the path through the dunes. Behind you, all the rags lift at once, though there is no wind.
        >> A wave comes up after you and wipes out your footprints, leaving the beach ready.
    - else: // From the churchyard
        > You shut the gate behind you, and then go back and make sure of it.
        >> The iron arch drips on your neck as you pass under. Its hinges are worn only on the side for coming in.
    }
    >> You leave on your own feet, and feel that it is thought rather showy.
    >> The mist sees you to the edge, and stands there like a host on a doorstep.
    >> You leave the dead behind.
}
-> leave

=== ran_off === // Getting away from the mourner
~ mark_deed("ran-from-funeral")
~ leave_trace("black-rag")
-> leave

=== after_fight(who, how) ===
{ who == "mourner": // After fighting the mourner
    ~ errand = "done"
- else:
    ~ ghoul_came = true
}
{
- how == "fled" or how == "feared": // If the hero escaped
    > You take the last thicket at a run, and leave some skin in it. What lives in there stays in there.
    >> The footsteps behind you stop dead, as if at the end of a chain. Yours go on for some time.
    >> You hurdle things that you would not ordinarily step on, saying sorry to each, and come out on the far side alive.
    >> You get away.
    -> leave
- who == "mourner" and how == "won": // If the mourner dropped
    > {the("mourner")} comes down in a long black heap, and goes on quietly sobbing.
    >> It is like felling a steeple. "Who will see to me?" asks a small voice from the ground.
    >> {the("mourner")} falls.
- who == "ghoul" and how == "won": // If the ghoul dropped
    {
    - shaped("scarecrow"): // As a scarecrow
        > Something snaps that was doing for a spine, and {the("ghoul")} folds up in its patched coat. The yellow eyes burn low. Not all of the stuffing is straw.
        >> The hat rolls away, and a family of mice leaves by the sleeve. What remains lies twitching its twigs, trying to remember how it stood.
    - shaped("ghoul"): // As a ghoul
        > {the("ghoul")} sits down, grey and astonished, with its long ears drooping. Nothing that it dug up ever hit back.
        >> The claws rake a last few furrows, and lie still. Stretched out, it is mostly ribs, and you can see them going.
    - else: // As anything else
        > Your blow lands, and {the("ghoul")} has had enough.
    }
    >> {the("ghoul")} topples back into the bush that {he("ghoul")} came out of. The crickets take up where they left off.
    >> {the("ghoul")} drops.
    ~ cue("ghoul-beaten")
    ~ leave_trace("broken-bush")
}
-> hub

=== function mourner_is(stage) ===
~ return standing("mourner") and errand == stage

=== function at_liberty() ===
~ return not (mourner_is("chasing") or mourner_is("outpaced") or mourner_is("holding"))

=== function lurking() ===
~ return standing("ghoul") and not ghoul_came

=== notes ===
What is going on: {place("graveyard")} is where the dream keeps its accounts. Everyone the hero has beaten lies here, and there is a plot ready for the hero. On a 1 to 3 the names are the only danger.
Play it: As a pleasant rest, until somebody looks. Read the names of the beaten slowly, and ask the player how one of them fell. Mention the gold coins as if nobody could mind.
Failing forward: Unless the night is By the book, a second failure at reading finds the names anyway, for -1 to the next action.
If they stall: A breeze uncovers a carved letter or two. After that, the mist parts on a way out; ask for a card.
-> DONE

=== notes_mourner === // Notes on the mourner
The mourner: {he("mourner")} has arranged the hero's funeral, and only wants them to see it. Once they have, or have torn loose, {he("mourner")} lets them be. Attacked, {he("mourner")} is one of the deadliest things in the dream.
Play it: Hushed and kind, and never take no for an answer. The player who has the part has not been told whose funeral it is.
-> DONE

=== notes_ghoul === // Notes on the ghoul
The ghoul: It springs at the first thing that the hero does, even leaving. One good blow may drop it, but each of its own can paralyse, and six minutes of that is death.
Play it: Only a smell and some patient breathing. It finds a few words once it is beaten.
-> DONE
