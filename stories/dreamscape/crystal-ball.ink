INCLUDE rules.ink

VAR touching = false
VAR failures = 0
VAR audience = false
VAR dismissed = false

{ came_by == "dawn": // If you have called dawn
    -> summoned
}
{
- returns > 0 and recall("touched-ball"): // On a return, if the hero has touched it
    > The cold knows you this time, and makes room. Your own handprints are still on {place("crystal-ball")}. They have been kept for you.
    >> Here is the blue light again, and the iron claw. The snow in the glass hurries to the near side, like ducks at a bank.
    >> Your fingers start to hurt before you have even seen it. {place("crystal-ball")} stands where it stood, and the path to it is one that you wore.
    >> Nothing has been touched since you left. A flake that you remember is just finishing its fall, and the glass looks a little thinner than it did.
    >> You come at {place("crystal-ball")} from the other side, and it has turned round to face you. An icicle drips once, like someone clearing their throat.
    >> The frost has drawn two feet on the ground, toes to the glass, to save you finding the spot. They are exactly your size.
    >> You had forgotten how quiet it is. You blow on your hands, and deep in the blue something stops what it was doing.
    >> The glass again.
- returns > 0: // On any other return
    > You left {place("crystal-ball")} alone last time. It does not seem to have minded waiting.
    >> All your walking has bent round to the same blue glass. There is still not a fingermark of yours on it.
    >> The glass, still waiting.
- else: // The first time
    -> first_sight ->
}
-> traces ->
Touching it costs 1 damage, and so does each try at waking it, even one that works. A hero needs three cards to come through with one to plead with.
-> hub

=== first_sight === // The first sight of it
{
- shaped("ballroom"): // In a ballroom
    > The dance has been over for years. Three chandeliers hang in their dust sheets, and out on the chequered floor {place("crystal-ball")} turns slowly in an iron claw, the only thing still waltzing. It seems to be short of a partner.
    >> Tall gilt mirrors line the ballroom, and not one has time for you. They are all busy with {place("crystal-ball")}, which lights the place blue from its iron stand. Frost has laid out the steps for you, from here to within arm's reach.
    >> Three small chairs wait along the wall, for people who were never asked. You cross black squares and white ones, each colder than the last, toward a globe full of whirling snow. It is the height of a shoulder that you might put your hand on.
    >> Somebody has just announced you, to judge by the hush. The curtains are drawn, the candles are out, and the whole great ballroom is attending to {place("crystal-ball")}. Icicles hang from its claw, and it would be rude not to offer your hand.
- shaped("lake"): // On a frozen lake
    > You are a long way out on a frozen lake, under green and violet lights. Every crack in the ice runs to one spot, where {place("crystal-ball")} stands in an iron claw. The whole winter is coming out of it, and you could cover the place with two hands.
    >> Black pines, white mountains, and a mile of ice that ticks as it takes your weight. Someone has left a lamp out in the middle. Close to, it is a globe of blue glass with a blizzard in it, and the blizzard leans toward your fingers.
    >> An iron claw has come up through the lake, and is holding out {place("crystal-ball")} as if you had dropped it. The sky ripples green without a sound. There are no tracks to the shore, and nothing else to reach for.
    >> The ice sings under your bare feet, one long falling note that ends among the mountains. Ferns of frost grow thicker as you go, until you are standing at their root. It is {place("crystal-ball")}, and something inside has heard you coming.
- else: // In a round room
    > Every arch in this round room has been walled up. In the middle, in an iron claw, stands {place("crystal-ball")}, and frost has grown out from it across the floor as far as your bare toes. Something turns slowly in the glass, at just the height for your hands.
    >> The cold comes first, then a blue light, then the room. It holds nothing but {place("crystal-ball")}, with a snowstorm going round inside it. You have passed through a great many places that paid you no attention. This one is holding still, so that you can reach out.
    >> Wherever you have been going all this time, it was here. There is a stone floor, and no door, and {place("crystal-ball")} hung with icicles. Two patches on the glass have been worn smooth, a shoulder's width apart.
    >> The masons bricked up these arches from the inside, and you do not see where they went. What they were shutting in is blue, round, and gripped in iron. Your breath drifts over to {place("crystal-ball")} and is drawn through the glass, and your hands want to follow.
}
>> Frost, and {place("crystal-ball")}.
->->

=== traces === // What another hero has left
{
- found_trace("thaw"): // After another went free
    > A line of wet footprints leads away from the claw, and has not frozen. Halfway along, they start to be boots.
    >> In one place the frost has melted, and a crocus has come up. Somebody stood here and was told yes.
    >> A scrap of paper is frozen to the iron, with a line ruled through the writing. So it can be done.
    >> Someone went free from here.
    { setting("fail_forward"): // Unless By the book
        ~ bonus("heartened")
    }
- found_trace("ribbon"): // After another was refused
    > A snipped end of ribbon lies in the frost, of the kind that keeps a place in a book.
    >> Somebody's best argument is still hanging in the air, frozen, in a small white cloud. It breaks off in the middle.
    >> Someone was refused here.
- found_trace("lost-thought"): // After another's mishap
    > Among the snowflakes, something else is going round: the name of a street, in a handwriting not your own.
    >> As you come near, you suddenly know how to tie a knot that you were never taught. Someone must be missing it.
    >> Another's thought drifts by.
- found_trace("handprints"): // After another touched it
    > There are two handprints on the glass that are not yours. The frost is only now closing over the thumbs.
    >> Someone has knelt here lately, and left the shape of their knees. They held on for a good while.
    >> A hair is frozen to the globe, at about the place where you would rest your forehead. You think you know the colour.
    >> Another's handprints, fading.
}
->->

=== hub ===
{
- dismissed: // After a refusal
    <- shown_out
- audience: // Before the Master
    <- before_master
- else: // Until it wakes
    <- at_the_glass
}
-> DONE

=== at_the_glass === // Until it wakes
+ {not touching} [Lay hands on it # seems: tempting # note: 1 damage, and 1 more for each try] // at first
    ~ touching = true
    ~ remember("touched-ball", "night")
    ~ leave_trace("handprints")
    > It is so cold that at first it feels hot. The frost closes over your fingers, and deep in the glass the snow slows down to look at you. There is someone behind it, a long way back, if you could only think clearly enough.
    >> Your palms stick. The cold walks up the bones of your arms, trying each door, and behind the snow you make out a speck of candlelight. It steadies when your thoughts do.
    >> It is like shaking hands with January. Through the pain comes a very small sound, a page being turned, and you find that you can lean your mind toward it.
    >> The glass takes the warmth out of you in one long swallow. For that price it clears a patch as big as a coin. With enough attention you might make it bigger.
    >> Every tooth in your head rings. The storm inside is going round at just the speed of your own worries, and it occurs to you that one might be stopped by stopping the other.
    >> You hear your skin creak. White ferns climb your wrists, and beyond the weather there is a shape like someone sitting down. Think hard, and it may look up.
    >> First needles, then knives, then a worrying absence of either. The snow arranges itself almost into writing, and waits for you to concentrate.
    >> You take hold quickly, as one gets into a river. It is worse than that. But it is listening, and you need only make yourself plain.
    >> Your fingernails turn blue, from left to right. Something in the glass has picked up the other end of you, and is waiting for a clear thought.
    >> The glass is smooth for one instant, and then it is all pins. Through watering eyes you see that the storm has a middle, where a steady mind might stand.
    >> You have picked up a horseshoe on a winter morning, and this is that, up to the neck. A long way in, somebody shifts a lamp to see who it is.
    >> Your pulse goes out through your wrists and does not come back. You can hear it in there, knocking for you. All that remains is to think of what you want.
    >> The cold bites.
    -> wound(1) ->
+ {not touching} [Look into it without touching] // at first
    > You see your own cell, very small, with a thumb and finger holding it by the edges. Then snow blows across it.
    >> You see somewhere that you know, with a light left burning, and a label tied on as if to an exhibit: "{past("place")}." It clouds over wherever your hands are not.
    >> There is a tiny figure in there, bending to peer into a tiny globe. You decide against looking over your shoulder.
    >> The flakes part on {past("friend")}, laying a table, and stopping with one plate too many. You would have to touch it to see more.
    >> A row of boots stands on a shelf, each pair with a ticket. You have just found yours when your breath mists the view.
    >> You see a staircase, from above, with one lit door at the top. It comes no nearer for staring.
    >> You see a tray outside a door, with a supper going cold on it. Whoever it is for has not stopped work.
    >> A row of cups is drying upside down on a rack. You are nearly sure which was yours when the flurry thickens.
    >> Only snow.
+ {not touching} [Try to smash it, or carry it off # seems: rash] // at first
    > You have hardly shifted your weight when everything else shifts too, by the same amount. It is not in this place. This place is in it.
    >> You swing, and high above you something the size of a county swings too. You lower your arm with great care.
    >> You give the claw a shove, and the ground tips, and snow begins to fall on you. It seems best to let things settle.
    >> It cannot be budged.
    Nothing harms it or moves it.
+ {touching and code("Reason") == "A"} [Bend a trained mind on it # action: {eased("daunting", practice())} Reason with trump # seems: tempting # player: Bend your mind on it] // while touching it, with Reason code A
    -> a_try
+ {touching and code("Reason") != "A"} [Bend your mind on it # action: {eased("daunting", practice())} Reason # seems: tempting] // while touching it, with any other code
    -> a_try
+ {touching} [Let go # seems: rash # note: back to the cell] // while touching it
    > You pull your hands free, and the light goes with them.
    >> It takes two tugs, and you leave a little skin. The blue dwindles to a pinhead.
    >> You peel away one finger at a time. With the last, the ground lets go of you as well.
    >> You let go.
    -> wake
+ {not touching} [Turn away from it # seems: rash # note: back to the cell] // at first
    ~ mark_deed("turned-from-glass")
    > You turn your back. There is a wall there, much nearer than you expected.
    >> You put your hands in your armpits and walk off. Your shadow goes ahead, longer and longer, until it is all there is.
    >> Not that, you think, and not now. Behind you, someone turns down the lamp.
    >> You turn away.
    -> wake
- -> hub

=== a_try === // A try at waking it, which takes a minute
{ failures == 2: // A third try takes courage
    ~ mark_deed("held-on")
}
{ outcome == success: // If it wakes
    > You think one thought, and hold it level, while the cold climbs to your shoulders. Flake by flake, the snow stops where it is. Then it draws aside.
    >> You stop pushing, and simply pay attention. The blizzard runs down like a top, wobbles, and lies over.
    >> You pick one flake and follow it all the way round. When it comes back to the start, something clicks, and the blue turns violet.
    >> You say your own name, inwardly, as one does at a gate. There is a pause for checking. The weather is taken away.
    >> It comes to you that the snow is only a great many small letters, and that they can be put in order. The last drops into place, and you are looking through.
    >> You go down through the cold, stair by stair, counting. At the bottom there is a light under a door, and the door is opened.
    >> All at once it is easy, like seeing the face in a puzzle. It has been there the whole time, and it is a real face.
    >> You breathe out until there is nothing left in you to shiver. In that stillness the glass goes clear as a drop of water.
    >> You think of a kitchen, and put in every spoon. When it is warm enough in there, the frost slides down the glass in one sheet.
    >> It is like carrying a brimming pan across a yard. You get your one idea to the far side unspilled, and somebody takes it from you.
    >> You try thinking politely, for once, with a please in it. The flakes stand back in two rows.
    >> Your mind slips, and slips, and catches, like a key in a wet lock. There is a room in there, with the candle burning straight.
    >> The snow parts.
    -> wound(1) ->
    -> master_appears
}
~ failures++
{
- outcome == mishap: // On a mishap, which also counts as a failure
    > You push too hard, and the glass pushes back. Something that you have always known slides out through your palms, and you watch it go round with the snow. You cannot think what it was.
    >> There is a small, clean snap behind your eyes, like an icicle coming off a gutter. You try the alphabet, and it is shorter.
    >> You reach too far in, and have to leave something behind to get out. It was a whole afternoon, you think, and somebody was explaining something.
    >> The glass keeps a thought.
    ~ lose("Reason", 1)
    ~ leave_trace("lost-thought")
- failures == 1: // The first failure
    > The snow thins on a desk, a candle, the corner of a page. Then you think of {past("rival")}, for no reason at all, and it closes again. The frost has reached your elbows.
    >> You empty your mind, and a song about a goat moves in. It has eleven verses. The cold gains a few inches.
    >> You glimpse a cuff, with ink on it. You think, "I am doing it!" and are no longer doing it.
    >> A room begins to form, but you have furnished it yourself, and {past("friend")} is in the chair. The glass wipes it away and takes its fee.
    >> Your nose itches. It is astonishing how much of a person a nose can be, when both hands are frozen to something.
    >> You hurl your whole will at the storm, and it goes round faster, like a hoop. Your sleeves have gone stiff.
    >> Something dark swims up toward you, and you flinch. It was only an inkwell, and now it has sunk again.
    >> The snow closes in.
- failures == 2: // The second failure
    > You can hear a pen scratching. You are so nearly there that you begin to plan what you will say, and lose it. Your heart is beating very slowly now.
    >> This time you get as far as the smell of sealing wax. Then a shiver goes through you and jogs the picture. There is ice on your eyelashes, and strength for one more try.
    >> A voice says, "Is someone there?" and your jaw is too cold to answer. You have perhaps a minute left in you.
    >> The thought is almost finished when you lose the beginning of it. You have started to feel warm, which you know to be a bad sign.
    >> One thickness of frost is left between you and a lighted room. You scrape at it with your mind, and it heals. You cannot feel your knees.
    >> Nearer, and colder.
- else: // The third failure
    > The pen stops. Someone listens, and decides that it was only the wind. Then the pen goes on.
    >> A hand comes toward you, huge and clear, and you could weep. It draws a curtain.
    >> You have nothing left to think with. The candle in the glass is picked up, and carried into another room.
    >> The storm shuts like a book. You are left looking at your own face, with a beard of frost.
    >> The glass goes blank.
}
{ failures == 2: // After the second failure
    One try is left.
    ~ cliffhanger()
}
-> wound(1) ->
{ failures >= 3: // After the third failure
    > Your hands slide off the glass.
    >> The frost hands your fingers back, and you topple.
    >> You come away from it like a stamp from a wet letter.
    >> Your grip is gone.
    -> wake
}
-> hub

=== master_appears === // It wakes
~ audience = true
~ appear("master")
{ recall("pleas"): // If the hero has pleaded before
    > {the("master")} has the page open already, with a ribbon in it. "{hero()}. We had got as far as the charge. {past("crime")}. You were going to tell me something that I had not heard."
    >> "Ah, {hero()}. Sit, if there is anything to sit on." {the("master")} finds the place without looking. "It still says the same, I am afraid. {past("crime")}."
    >> The candle is shorter, and {the("master")} has taken off one shoe. "The matter of {hero()}, resumed. {past("crime")}. I have been thinking about it, which I try not to do."
    >> "I bet my clerk a penny that you would be back, {hero()}." {the("master")} sounds very nearly pleased. "For form's sake, then. {past("crime")}."
    >> "You have frost in your eyebrows, {hero()}. Take a moment." The book falls open by itself. "{past("crime")}. I did look to see if it had worn off."
    >> {the("master")} is eating a cold chop, and hides it under the blotter. "{hero()}, good. Where were we? {past("crime")}."
    >> "Once more: {past("crime")}."
- else: // At a first hearing
    -> a_face ->
    > "{hero()}. I have the charge here, just as it was taken down. {past("crime")}. I have watched you try the walls, and I did wonder when you would try me."
    >> "You are {hero()}, and you are letting in the cold. Let us see what you are for. {past("crime")}. Dear me."
    >> "No, do not tell me. {hero()}." A wet finger goes through the pages. "{past("crime")}. I had pictured someone taller."
    >> "Good evening, {hero()}. This is a court, though it does not look it. The complaint is as follows. {past("crime")}."
    >> "{hero()}, at last. You came the long way. I have had this in front of me since supper, and could say it by heart. {past("crime")}."
    >> "I will read you what the gate sent up, {hero()}, and you will kindly not interrupt. {past("crime")}. The spelling is the sergeant's."
    >> "Some get a whole chapter, {hero()}. You have a line. {past("crime")}. It is surprising how much can hang from one."
    >> "State your name. No, I have it: {hero()}. State your offence. No, I have that too. {past("crime")}. I am told that I do not let people talk."
    >> "The charge: {past("crime")}."
}
{ recall("pleas") + 1 == setting("hearings"): // At the last hearing of an Evening
    > "I should mention that I hear a case twice, and that this is twice."
    >> "There is no room on this page for a third hearing. You might bear that in mind."
    >> Two fingers are held up, and then slowly folded away. There will be no appeal from this.
    >> "Whatever I write tonight, I write in ink."
    >> "There is just enough of this pen for one more verdict, and I shall not be cutting another."
    >> An hourglass is laid on its side, and put away in a drawer. "We shall not be needing to turn that again."
    >> "This hearing is your last."
    This verdict is final. If the plea fails, the hero stays a prisoner.
}
-> the_trial

=== a_face === // The Master, seen for the first time
{
- shaped("crowned"): // Crowned
    > On the other side, as close as across a table, {the("master")} finishes a line and blots it. His eyes are white from edge to edge, and miss nothing. The cold stops hurting.
    >> A spiked gold crown rises out of the violet, and under it a long face with a black point of beard. {the("master")} wears it like a man carrying it for someone else.
    >> You had expected {the("master")} to be terrible, and he is: the high black collar, the blank white stare. He is also stifling a yawn.
    >> The glass has grown facets, and {the("master")} is in every one. He waits until you have picked which crown to talk to.
    >> {the("master")} looks up.
- shaped("judge"): // As a judge
    > An old woman in a black robe regards you over half-moon spectacles. There is ink on her white bands. So this is {the("master")}.
    >> {the("master")} is trimming a white quill, and does not hurry it. Her chain of office has worn a groove in her shoulders. Feeling creeps back into your hands.
    >> Violet light, a grey bun, and the heaviest eyelids that you ever saw. {the("master")} has heard everything, twice, and she is prepared to hear it again.
    >> {the("master")} breathes on her spectacles, polishes them on her sleeve, and puts them back. She looks sorry to find you still there.
    >> {the("master")} looks up.
- else: // In any other shape
    > Beyond the glass is a desk, and behind the desk, with a great book open, is {the("master")}.
    >> {the("master")} moves a candle, to get a better look at you.
    >> {the("master")} looks up.
}
->->

=== summoned === // At dawn
~ audience = true
~ appear("master")
> Far off, a bell begins. Everything around you is taken away, politely, until there is only {place("crystal-ball")}, and {the("master")} looking out of it.
>> A grey line opens along the bottom of the world, and all that you were doing runs out through it. You are standing on frost before {place("crystal-ball")}. Inside, {the("master")} has an inch of candle left.
>> Somebody reads out your name, and wherever you were, you are here instead. {place("crystal-ball")} is clear to the bottom, and {the("master")} is running a finger down a list.
>> A cock crows, and is hushed. The scene about you is folded along its creases and put in a drawer, which leaves the cold, a globe of glass, and {the("master")}.
>> You are picked up by the head, like a chessman, and set down on ice. The hand withdraws into {place("crystal-ball")}. It belongs to {the("master")}.
>> The ground slides toward a blue light, with you on it, as a cloth is drawn off a table. {the("master")} has been stacking papers, and one sheet is left over.
>> Time is called.
> "{hero()}. One line, I see. {past("crime")}. It is almost morning, and I close the book at sunrise. You may have what is left."
>> "{hero()}. I shall read the charge, to save time. {past("crime")}. You have until this goes out."
>> "Ah, yes, here we are. {past("crime")}. I said that I hear every case, {hero()}, and the night is over."
>> "That was the cock, {hero()}, but I am willing to have misheard it. Quickly, now. {past("crime")}."
>> "Forgive the liberty, {hero()}. I could not wait for you to walk. {past("crime")}. There will be no hearing after this one."
>> "I do not like to leave one undone, {hero()}. It spoils my breakfast. {past("crime")}. This is the last chance that I can give you."
>> "Lastly: {past("crime")}."
No touching, no damage, and one plea only. If it fails, the hero stays a prisoner.
-> the_trial

=== the_trial === // The deeds, and the witnesses
{
- deeds_done() > 0 and recall("pleas"): // If the hero's deeds have been gone through before
    > "I shall go over your conduct again. It sometimes improves with keeping."
    >> "Some of this you have heard. Stop me if it has become untrue."
    >> The sheet headed Tonight has been handled so much that it has gone soft.
    >> "I have been rereading you, and I find that I put the stress in different places."
    >> "Your evening, once more, as it stands at this hour."
    >> A ring from a teacup has appeared on your record. {the("master")} apologises, and reads round it.
    >> "Your conduct, again."
    ~ name_deeds(3)
- deeds_done() > 0: // If the hero has done anything of note
    > "And there is tonight's page."
    >> "That is the old business. Now for the new."
    >> "Since then, you have been busy."
    >> A second sheet is unpinned from the first.
    >> "I have also had reports."
    >> "So much for why you came. Here is how you have behaved."
    >> The margin, you see, is full of fresh ink.
    >> "One or two things have been added."
    >> "Further."
    ~ name_deeds(3)
- else: // If not
    > "Under tonight's date I have nothing at all. You have gone through my whole country without touching the sides."
    >> The next page is held to the candle, in case of secret writing. "Neither good nor bad. It is restful, but it is not much to go on."
    >> "I kept a clean sheet for your conduct, and I shall be able to use it again."
    >> "No harm done since, and no good. Were you saving yourself for something?"
    >> "Nothing further is recorded."
}
~ call_witnesses()
> {the("master")} raps on the desk, and the sound goes down through a great many floors. "If anyone in the cells has seen something, for or against, I will hear it now."
>> A row of brass speaking tubes is unstoppered, one by one. "Witnesses? You need not be fond of the prisoner. You need only have noticed."
>> "The walls here are thin, and I find that my guests know all about each other." The voice is raised a little. "Well? Who will speak?"
>> A small bell is rung. Far below, in the dark, you hear people sit up. "Evidence, please. One at a time, and only what you saw."
>> "That is my account. I am sometimes told that I miss things." {the("master")} looks past your shoulder. "Would any neighbour care to add to it?"
>> {the("master")} rules two columns, and holds the pen exactly between them. "Anybody? It will not affect your own case."
>> "It is usual at this point to ask whether the accused has friends. Enemies will do."
>> A hatch is slid open somewhere, on a sound of breathing. "You have all been listening, so you may as well be useful. What do you know of this person?"
>> "Any witnesses?"
~ cue("master")
~ cliffhanger()
Hear each other player once, for or against. Then ask, "Why should I let you go?", and pick the nearest plea.
You may then set a harder difficulty for a grave crime, or grant a trump bonus for a plea well made.
-> hub

=== before_master === // Before the Master
+ {standing("master")} [Plead for mercy: own up, and ask to be forgiven # action: {eased("challenging", leniency())} Presence (Presence) # weighs: mercy # seems: tempting] // while the Master is there
    -> for_mercy
+ {standing("master")} [Plead in defiance: deny anyone's right to hold you # action: {eased("challenging", leniency())} {pleads_with("Spirit")} (Presence) # weighs: courage # seems: tempting] // while the Master is there
    -> in_defiance
+ {standing("master")} [Plead the truth of the matter: argue it as it really was # action: {eased("challenging", leniency())} {pleads_with("Reason")} (Presence) # weighs: honesty # seems: tempting] // while the Master is there
    -> the_truth
+ {standing("master") and not recall("spoke-of-others")} [Put in a word for the other prisoners] // once a night
    ~ remember("spoke-of-others", "night")
    ~ mark_deed("spoke-for-others")
    > "Each has a page," says {the("master")}, and covers the facing one with a sleeve. "It does you credit, and I have noted it. But this one is yours."
    >> "Your own neck is on the desk, and you ask after the neighbours." Something is written, rather slowly. "They are no colder than you are. Go on."
    >> "They have blankets," says {the("master")}. Then, after a moment, a note is made to see that they have.
    >> The pen stops. "Do you know, that is generally the last thing I am asked, from the doorway, if at all."
    >> "I cannot discuss other cases. If I could, I might say that one of them asked after you."
    >> "Noted, to your credit."
+ {standing("master") and not recall("spoke-of-others")} [Say that the others put you up to it # seems: rash] // once a night
    ~ remember("spoke-of-others", "night")
    ~ mark_deed("blamed-others")
    > "Did they? All of them?" {the("master")} takes down each name as you give it, and then writes something much longer under yours.
    >> "How dreadful for you," says {the("master")}. You notice that your voice has carried a long way, and that it is very quiet downstairs.
    >> "I shall ask them." The pen is dipped. "No, do not take it back. It is in ink."
    >> "Noted, against you."
+ {standing("master")} [Threaten, or strike the glass # seems: rash] // while the Master is there
    > {the("master")} waits until you have quite finished. "That was the walls again," says the level voice. "Was there anything you wished to ask?"
    >> {the("master")} makes a very small mark in the margin.
    >> "With my own what?" says {the("master")}, writing. "Thank you. I collect them."
    >> The candle flame does not so much as lean. A cloth is produced, and your side of the glass is somehow wiped.
    >> It makes no impression.
    It is only a vision, and cannot be harmed. This does not count as a plea.
+ {came_by != "dawn"} [Let go, with no more said # seems: rash # note: back to the cell] // except at dawn
    > "Another time, then," says someone, far away.
    >> The last thing you see is an eyebrow going up.
    >> "Adjourned," says {the("master")}, to the place where you were.
    >> You let go.
    -> wake
+ {came_by == "dawn"} [Stay silent # seems: rash # note: the hero stays a prisoner] // at dawn
    ~ forget_plea()
    ~ remember("kept-silent", "night")
    > You have been asked for a great many things tonight, and this one you keep. The silence is given its full length, and then it is written down. "As you wish," says {the("master")}, not without respect.
    >> You look at {the("master")}, and {the("master")} looks at you, until the wick falls over. "That is the best-made case I have heard all night. I am sorry that I cannot use it."
    >> You fold your arms. Half an inch of the page is left blank, with a neat line ruled on either side, and the book is shut on it.
    >> You say nothing.
    -> ending("captive")
- -> hub

=== for_mercy === // The plea for mercy
~ forget_plea()
~ remember("pleaded-mercy", "night")
{ outcome == success: // If it succeeds
    > You say that you did it, and you leave off the part that begins with "but". {the("master")} waits for it, and it does not come.
    >> You ask for mercy, and your voice cracks in the middle of the word. {the("master")} finds something to do with the inkwell until you have got it back.
    >> You find yourself talking about {past("friend")}, who does not know where you are. {the("master")} looks for some time at a second chair, stacked with papers.
    >> You had a speech, and what comes out is "Please." It sits on the desk between you, getting no smaller.
    >> You say who was hurt by it, and that you would like the chance to go and be shouted at by them. The pen has stopped moving.
    >> You start with the worst part, so as not to be tempted later. After that there is not much left, and you stand there with your hands open.
    >> You say that you would not forgive it either, and that you are asking anyway. A drop of ink falls, and is not blotted.
    >> You ask, and are heard.
    {
    - deeds_for("mercy") > 0: // With mercy shown tonight
        > "I have seen you hand that out tonight, when you had little else to give. It would be odd if there were none left for you."
        >> "I am only returning what you lent. I have been asked to, by someone you met."
        >> "You were gentle when you thought that nobody was keeping count. Somebody always is."
        >> "It is a language that I can tell you speak at home."
        >> "Somebody is better off for having met you tonight. I should like to be able to say the same."
        >> "I keep a small stock of it, for people who will know what it is."
        >> "Mercy for mercy."
    - deeds_for("mercy") < 0: // With mercy lacking tonight
        > "You gave none, and you have earned none. But then if it were earned, it would be wages."
        >> "Others asked you for this tonight. I want you to remember how it feels to get a different answer."
        >> "One of us has to go first, and it evidently will not be you."
        >> "Undeserved, and granted."
    - else: // With neither
        > "I had left half a page for the excuses. What a saving."
        >> "There. That was all that was ever owing."
        >> "Nothing here tips it either way, so I may please myself. It is not often that I get to."
        >> "That will do."
    }
- else: // On a failure or a mishap
    > You say that you are sorry. {the("master")} holds the word up to the candle, and looks at both sides.
    >> You confess, and somehow by the end of it most of the blame has gone to the weather.
    >> You hang your head, and then glance up to see how it is going. {the("master")} is looking straight at you.
    >> You say that {past("friend")} cannot manage without you. A note pinned to the page is consulted, and it seems otherwise.
    >> You go down on one knee, and it freezes to the ground. The rest of the plea is mostly about that.
    >> You promise never to do it again. Asked what, exactly, you are a moment too long in choosing.
    >> You had meant to weep, and the cold has stopped the pipes. {the("master")} waits, with a handkerchief half out, and at last puts it back.
    >> You beg, in vain.
    {
    - deeds_for("mercy") > 0: // With mercy shown tonight
        > "You do it so much better than you ask for it. I wish that I could go by the page alone."
        >> "You have been kind, and I have not overlooked it. But you are presenting it as a bill."
        >> "You can pity a stranger, I have seen it. I do not think you have got round to the people in the charge."
        >> "If I were trying you for tonight, you would be home by now. It is the other matter, and you went round that like a puddle."
        >> "I have a good heart down here, in evidence. I had hoped that it would be called to speak."
        >> "You are sorry for everybody, yourself included. I was listening for something narrower."
        >> "Kind, but not sorry."
    - deeds_for("mercy") < 0: // With mercy lacking tonight
        > "Mercy. Yes, I have the word here several times. It is always somebody else who is saying it."
        >> "I thought that I would use your own measure, and I cannot get anything into it."
        >> "You showed none."
    - else: // With neither
        > "Sorry to be here, certainly. It is a near relation."
        >> "I looked for some balance of kindness in your favour. A farthing would have done."
        >> "It was going quite well, until I began to listen."
        >> "Not sorry enough."
    }
}
-> verdict

=== in_defiance === // The plea of defiance
~ forget_plea()
~ remember("pleaded-defiance", "night")
{ outcome == success: // If it succeeds
    > You say that you will not beg, and that you will be out through that wall every night until one of you dies. Frost cracks off your shoulders as you straighten them.
    >> You ask who made {the("master")} the judge of anybody. A second book is taken down, and a third, and both are quietly put back.
    >> You say that you would do it again, and name the day. Behind the glass, for the first time, the candle flinches.
    >> "No," you say. It is not an answer to any question in particular, and every icicle in the place rings with it.
    >> You read out a charge of your own: the boots, the cold, the locked-up people. {the("master")} starts to take it down, and then sees whose page it would go on.
    >> You stand your ground.
    {
    - deeds_for("courage") > 0: // With courage shown tonight
        > "From most people that is noise. But I have seen what you walk toward, and would rather not be next."
        >> "You stood just like that earlier, when it could have cost you skin. So it is not put on for me."
        >> "I have nothing left to frighten you with. I have been through the whole cupboard."
        >> "A lock is only an opinion, and you have been differing from mine since you came."
        >> "You have proved it."
    - deeds_for("courage") < 0: // With courage lacking tonight
        > "I have seen you shrink from less, and you choose me to stand up to. I find that I am flattered."
        >> "So there it is. I had turned out every pocket of the evening, looking for your spine."
        >> "Late, but brave."
    - else: // With neither
        > "Nobody has spoken to me like that for sixty years. It is like having a window opened."
        >> "You would be a great deal of trouble to keep, and I am not sure of my grounds."
        >> "I had no warning of this from your record. How pleasant, to be surprised at my age."
        >> "Well said."
    }
- else: // On a failure or a mishap
    > You draw yourself up and say that no prison can hold you. Your teeth chatter on "prison".
    >> You make three ringing points, and then a fourth. {the("master")} lets the three go by.
    >> You demand to see whoever is in charge. There is a tactful pause.
    >> You go to thump the desk, and remember too late which side of the glass it is on.
    >> You bluster.
    {
    - deeds_for("courage") > 0: // With courage shown tonight
        > "Nobody doubts that you are brave. So is a wasp, and I do not let those out because they insist."
        >> "You did it better out there, where you had no time to pick the words."
        >> "I admire it very much. I should like to go on admiring it for a while, at close hand."
        >> "Brave, and still wrong."
    - deeds_for("courage") < 0: // With courage lacking tonight
        > "That would go better if I had not seen so much of your back this evening."
        >> "You are very bold with an inch of glass between us. I have notes on how you are without it."
        >> "I saw you flinch."
    - else: // With neither
        > "It is a large voice. I do not find enough in tonight's conduct for it to stand on."
        >> "Yes, that is the speech. The last one did it with a foot on the bucket."
        >> "Tyrant has one r," says {the("master")}, "but otherwise I have got it all."
        >> "Noise, I think."
    }
}
-> verdict

=== the_truth === // The plea of the truth
~ forget_plea()
~ remember("pleaded-truth", "night")
{ outcome == success: // If it succeeds
    > You set it all out, piece by piece, and your voice holds. {the("master")} turns back a page, reads it again, and makes a small dry sound.
    >> You tell it the way it happened, with the part where you look a fool left in. It takes less time than you feared.
    >> You ask what hour the charge gives, and who could have seen it from where. {the("master")} lays out the scene with an inkwell and two wafers, and stares at it.
    >> You agree with every word in the book, and then supply the sentence that came before. It makes a different story.
    >> You ask who is the better for your being kept. The sum is done in the margin, and then done again upward.
    >> You tell it straight.
    {
    - deeds_for("honesty") > 0: // With honesty shown tonight
        > "I would check it, but you have told the truth tonight when it cost you something. I shall save the candle."
        >> "Your word has been dropped on a hard counter since supper, and it rings. I accept it at face value."
        >> "It is so like everything else that you have done. People can seldom forge a whole evening."
        >> "Between my record and yours, I regret to say that I prefer yours."
        >> "I believe you."
    - deeds_for("honesty") < 0: // With honesty lacking tonight
        > "I have seen you lie, so I know what it looks like. This was much clumsier. It must be true."
        >> "From such a source! I have gone over it for the catch, and I am put out to find none."
        >> "True, for once."
    - else: // With neither
        > "How annoying. You are right."
        >> "That is worse than what I had down, and it is not a crime. Somebody should have checked."
        >> "I could make nothing of your character, and I find that I do not need to. It adds up without."
        >> "The facts are yours."
    }
- else: // On a failure or a mishap
    > You go through it from the start, and {the("master")} follows with a fingertip, for it is written there already, down to the place where you cough.
    >> You explain. Then you explain the explanation, and somewhere in there it becomes a Tuesday, having been a Friday.
    >> It is a beautiful account, and every piece fits. {the("master")} turns it over, looking for the maker's mark.
    >> Four times you say that it happened. {the("master")} appears to be listening for who did it.
    >> The story comes apart.
    {
    - deeds_for("honesty") > 0: // With honesty shown tonight
        > "I am sure that you believe it. You are honest with everyone else, and have only the one blind side."
        >> "Every word true, as I would expect of you. And when they are all added up, you did it."
        >> "You have too little practice at making a case. It is to your credit, and no use."
        >> "Honest, but mistaken."
    - deeds_for("honesty") < 0: // With honesty lacking tonight
        > "It may even be so. That is the expense of an evening like yours: I cannot tell."
        >> "I shall file it with the other things that you have told people since dusk."
        >> "You have lied before."
    - else: // With neither
        > "Nicely put. And yet the top line has not moved."
        >> "I have only your word, and tonight has not told me what that fetches."
        >> "There is a hole in that, about the size of you."
        >> "Not proven."
    }
}
-> verdict

=== verdict === // The verdict
~ remember("pleas", "night")
{ outcome == success: // If the plea succeeds
    ~ leave_trace("thaw")
    > The pen draws one long line through "{past("crime")}." {the("master")} blots it. "You are free, {hero()}. Someone will bring your boots." All round your feet, the frost begins to run.
    >> A page is torn out and fed to the candle. "Go home, {hero()}." The warmth of that one sheet reaches right down to your toes.
    >> Red wax runs over the charge. The seal comes down, and you feel it in your heels. "Paid in full, {hero()}." Somewhere, a bolt slides back.
    >> {the("master")} takes a key from among the pens, looks at its label, and drops it down a tube. You hear it going for a long time. "That is yours, {hero()}. You are at liberty."
    >> "Discharged." Sand is shaken over the word and blown off, and it comes through the glass as a soft, warm wind. "Mind the step, {hero()}. There is one."
    >> Your page is folded, and folded again, and turns out to be a boat. "I shall not need to look you up any more, {hero()}. You may go." One after another, the icicles let fall.
    >> {the("master")} breathes on your name and rubs it with a cuff until the paper is clean. "I have nobody here called {hero()}. You had better leave, before you are taken for a prisoner."
    >> The book is turned round, and the pen comes through the glass, feather first. You sign. "That is a free person's signature, {hero()}. Keep the pen."
    >> "You are free, {hero()}."
    -> ending("free")
}
~ remember("pleas-refused", "night")
~ leave_trace("ribbon")
{
- came_by == "dawn": // If it fails at dawn
    > The candle goes out by itself. "That is all the time there is," says {the("master")}, quite gently, and you hear the book close.
    >> "I must keep you, {hero()}." The corner of your page is turned down, a thing that {the("master")} has plainly never done to a book before. "I should like to get this one right."
    >> The pen is wiped and laid in its tray. "Not today. But I have put it in pencil, {hero()}, and I do not put many in pencil."
    >> Somewhere behind the desk, a servant is opening shutters. "You stay," says {the("master")}. "I am ashamed to say that I shall be glad of the company."
    >> {the("master")} looks at the last of the wick, and then at you, and is some time deciding. "No. But it was nearer than you will ever be told."
    >> "You must stay."
    -> ending("captive")
- recall("pleas") == setting("hearings"): // If it fails at the last hearing of an Evening
    > The ribbon is drawn out, and a black one is laid in its place. "Two is all that I am allowed, {hero()}. I was hoping as hard as you were."
    >> "That concludes it." {the("master")} rules a line under your page, using a ruler, and takes a long while to get it straight. "You will have a second blanket. It is in my gift."
    >> {the("master")} goes back over everything you have said, lips moving, like someone hunting a farthing through the accounts. It is not there. "You remain with us, {hero()}. Do speak up for the others."
    >> A stamp is breathed on, and comes down. You can read it backward through the glass, and it is a short word. "There is always the spring assize," says {the("master")}, not looking up.
    >> "You must stay."
    -> ending("captive")
- setting("plea_again_on_the_spot"): // If it fails in a short game
    > Still, the page is not turned. "There is a little candle left. Try that again, and mean it."
    >> The pen hangs over the page, and a drop gathers on it. "Nearer. Once more."
    >> "I was blotting, and may have missed something. Would you care to put it another way?"
    >> {the("master")} glances at the clock, and turns it to the wall. "Go on."
    >> "Again."
    The hero may plead again on the spot, a degree easier.
- else: // If it fails otherwise
    ~ dismissed = true
    > A ribbon is laid in the book. "Not this time. But I shall keep your place, and you know where I am."
    >> "Refused, with leave to apply again. I am up all night in any case."
    >> "Go and have a think, {hero()}. I provide a room for the purpose."
    >> Your page goes to the bottom of the pile. It is not, you notice, a very tall pile.
    >> "No. Come back when you have something else to tell me, or the same thing and a different face."
    >> "Not on that showing, {hero()}. Get warm, and come and try me again."
    >> {the("master")} writes "No", and after some thought turns the full stop into a comma.
    >> "Not this time."
    The hero goes back to {place("cell")}.
    { setting("plea_eased_each_refusal"): // Unless the night is By the book
        Their next plea will be a degree easier.
    }
    { recall("pleas") + 1 == setting("hearings"): // In an Evening
        They have one hearing left.
    }
}
-> hub

=== shown_out === // After a refusal
+ [Go back to {place("cell")} # seems: tempting]
    > A page turns, and you are on the back of it.
    >> The snow starts again, and this time you are one of the flakes.
    >> A blotter comes down over everything, and rocks once.
    >> Two fingers close on the wick.
    >> You are put away, in order, between two other people.
    >> You are dismissed.
    -> wake

=== on_cast ===
{ spell != "heal" and outcome == success and not fighting(): // If a spell works
    No spell wakes {place("crystal-ball")} or binds {the("master")}, but a clever one may earn a trump bonus on the next action.
}
-> hub

=== after_fight(who, how) ===
{ how == "fled" or how == "feared": // No card leads out of here
    -> wake
}
-> hub

// How many degrees easier it is to wake.
=== function practice() ===
~ return setting("ball_eased") + setting("ball_eased_each_return") * returns

// How many degrees easier the plea is.
=== function leniency() ===
~ return setting("plea_eased") + setting("plea_eased_each_refusal") * recall("pleas-refused")

// By the book, every plea is Presence.
=== function pleads_with(own_ability) ===
{ setting("fail_forward"):
    ~ return own_ability
}
~ return "Presence"

// The epilogue answers only the last plea.
=== function forget_plea() ===
~ forget("pleaded-mercy")
~ forget("pleaded-defiance")
~ forget("pleaded-truth")

=== notes ===
What is going on: {place("crystal-ball")} is the one true thing in the dream. {the("master")} really is on the other side, upstairs from the sleeping hero, and has been waiting all night to be asked. A player whose hero is freed, or refused for good, goes on helping, so keep the secret until the others have finished.
Play it: Slow down, and let the table go quiet. Play {the("master")} as tired, exact and courteous, never as a villain. Look at the player while they plead, do not help, and count three before you give the verdict. A player who has the part asks the questions; the verdict is yours to read.
The cost: 1 damage on touching and 1 for each try, so three tries cost 4. Pleading costs nothing. A hero who runs out of cards, lets go, or fails three times is back in {place("cell")}.
The trial: A first plea is challenging, or a degree easier in a Short game. Mercy is pleaded with Presence, defiance with Spirit, and the truth with Reason. Deeds of mercy, courage or honesty move their own plea by up to 3, and evidence moves any plea by up to 2. In an Evening a hero has two hearings: the second is a degree easier, and a refusal there is final, even before dawn. By the book, every plea is Presence, and nothing moves it.
Failing forward: Unless By the book, the frost leads a hero who has touched it back here from {place("cell")}, and each return makes it easier to wake.
If they stall: Before the touch, a faint knocking comes from inside the glass. Before the plea, ask in the voice of {the("master")}: "Did you do it?" and then, "Who is waiting for you?"
-> DONE
