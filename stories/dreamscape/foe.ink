INCLUDE rules.ink

VAR urged = false
VAR unmasked = false
VAR finds = 0
VAR failed_searches = 0
VAR braved = false      // the hero has been into the fire
VAR beaten = false      // the rival is down, and the hero has yet to say or do anything about it

~ appear_as("foe", "friendly")
~ cue("old-friend")
-> the_place ->
-> traces ->
-> greeting ->
{
- recall("unmasked-foe"): // On a return, if the hero has seen it change
    > "I hear that someone has been going about with my face," says {the("friend")}. "Dreadful."
    >> "You are looking at me very oddly," says {the("friend")}. "Has somebody been upsetting you?"
    >> "It's really me, this time."
- returns > 0: // On any other return
    > The few things that were left whole last time have since been attended to.
    >> It ought to have burnt out by now. Somebody must be bringing wood.
    >> It is worse than before.
}
This is really {the("foe")}, who does nothing until spoken to.
-> hub

=== the_place === // The place from the hero's past, wrecked
{
- shaped("inn"): // As an inn
    > Every window is glowing through the snow, and for a moment you think what a good night they must be having. {past("place")}. Then you see the moon through the rafters. The tankard swings by one chain, above a chest that used to live under your bed.
    >> Half of these flakes are warm, and leave a smear. {past("place")}. The front of the roof has gone, and a barrel has bled to death in the yard. Whatever was yours has been pitched out of an upstairs window, and is making shapes under the snow.
    >> Snow, embers. {past("place")}.
- shaped("forge"): // As a forge
    > The fire has got out of the hearth at last, as you were always told it would. {past("place")}. The chimney is snapped off against a red sunset, and even the anvil has a glowing crack in it. Some of the metal in that rubble has your mark on it.
    >> Something is ticking as it cools, and it is the whole building. {past("place")}. You would not have thought that any blow could split that anvil, but the hammer is lying right beside it. A chest stands open in the last red light, not quite emptied.
    >> Cracked anvil. {past("place")}.
- shaped("mill"): // As a mill
    > The green mist smells of burnt bread. {past("place")}. The wheel has been wrenched off its axle, and kneels in the pond with the broken flume pouring past it. Your things are strewn along the bank, in the flour from a slit sack.
    >> A plank drifts by, and you know which stair it was. {past("place")}. Morning comes palely in through the roof, and the willow has been scorched to a bundle of whips. Beside the millstone, somebody has had a chest open.
    >> Broken wheel. {past("place")}.
- shaped("ship"): // As a ship
    > There are two lights on the harbour, and the other one is the moon. {past("place")}. The ship is down by the stern, with her mainmast snapped and her sails going up in slow red lace. The gangplank has gone, but your sea chest has been flung on the quay.
    >> You hear a bell, rung by nobody, as the deck tilts another inch. {past("place")}. Through a glowing hole in the hull you can see just where you used to sleep. What would float is knocking against the quay, within reach of an arm.
    >> Still sinking. {past("place")}.
- shaped("temple"): // As a temple
    > Blue glass crunches underfoot, and one piece has a saint's eye in it. {past("place")}. The spire lies full length under the crescent moon, and its tower burns on like a wick. Among the little fires on the steps are things that you once gave up, for your own good.
    >> A page comes down out of the violet dusk, alight at one corner, and you can finish the verse. {past("place")}. The rose window is a round hole. The bell has cracked where it landed, next to the chest that it took three keys to open.
    >> Fallen spire. {past("place")}.
- shaped("school"): // As a school
    > You wished for this once, on the morning of a test, and here it is. {past("place")}. The clock has burnt, with half the roof, and the bell turret is lying in the pink dawn across the hopscotch. Everything that was ever confiscated has spilled out of a chest.
    >> It is spring, but what is drifting past the bare tree is copybooks. {past("place")}. The blackboard has been broken over something, and small fires sit about the yard in rows. One of those overturned desks is yours.
    >> Burning books. {past("place")}.
- shaped("street"): // As a street
    > The rain hisses as it lands. {past("place")}. Both sides of the way are burnt to glowing ribs, all down to the stump of the clock tower, and you catch yourself counting along to your own door. What was behind it is now out on the cobbles.
    >> One street lamp, knocked crooked, is still faithfully lighting a street on fire. {past("place")}. You can see into all the neighbours' rooms, as you always wanted to. The awnings are down in the wet, with lumps under them.
    >> Wet ashes. {past("place")}.
- shaped("camp"): // As a camp
    > The sky is burning green, and the wagon orange. {past("place")}. Two tents have been trampled flat, and you can see pines through the third. They came at suppertime, by the look of the pot, and your kit has been kicked from one end of the ground to the other.
    >> A wagon wheel rolls out of the dark, circles, and lies down at your feet. {past("place")}. The bare hoops stand in the flames like a ribcage, under the northern lights. Nobody was on watch, and you have an idea that it was your turn.
    >> Trampled tents. {past("place")}.
- shaped("farm"): // As a farm
    > All that black cloud overhead, and not a drop for the haystacks. {past("place")}. A year's work is going up in three heaps, and the silo is a smoking stump. The barn door lies flat in the yard, with the end of something of yours sticking out from under it.
    >> The fence is down, and you look round for the animals before anything else. {past("place")}. There are none. Long yellow sunbeams go in where the barn roof was, and pick out a pitchfork, the plough, and an open chest.
    >> Burning hay. {past("place")}.
- shaped("castle"): // As a castle
    > They always told you that it could never be taken. {past("place")}. The portcullis has been bent aside like a curtain, and high in the fog the top of the keep glows like a pipe. The whole armoury is lying about the yard.
    >> A scrap of blue banner settles on your shoulder, with one point of a crown on it. {past("place")}. Where there were two towers, the fog now holds one and a half. Whoever did it stayed to knock over the archery target, and to go through your trunk.
    >> Broken keep. {past("place")}.
- shaped("shore"): // As a shore
    > The sea is perfectly calm, so it was not the sea that did this. {past("place")}. The blue hut and the red are burnt open to a smoky sunrise, and the jetty goes out, stops, and goes on again. Your belongings lie along the tide line, sorted by weight.
    >> You had not known that a boat could burn with water in it. {past("place")}. The sun comes up brown behind the stilts, and planks nudge each other in the shallows. The net is down on the sand, and has made a catch of things that you recognise.
    >> Smoking huts. {past("place")}.
- else: // As a house
    > You smell the smoke first, and then you see where you are. {past("place")}. There has been a fire, and it is only just over, and the sun is setting through the rafters. Things that used to be yours stick up out of the ash.
    >> You are standing on a door, and you know the knocker. {past("place")}. Somebody has split the big tree, broken the well, and found time to cut one rope of the swing. The evening light catches a strap here and a handle there that might be worth pulling.
    >> Smoke, sunset. {past("place")}.
}
->->

=== traces === // What another hero left
{
- found_trace("sifted"): // If another hero found an old possession
    > Somebody has been through the wreckage ahead of you, looking for a different childhood. What was no use to them has been stacked quite neatly.
    >> There are knee marks in the soot, and beside them a long clean gap where something was drawn out. It was nothing of yours.
    >> Someone has rummaged here.
- found_trace("splinter"): // If another hero took a splinter
    > One charred beam has a spot of fresh blood on it, and a short word written beside it in soot. You make a note of that beam.
    >> A stranger's sleeve has left a few threads on a spike of black wood. The air nearby is still faintly saying "Ow."
    >> Someone bled here.
- found_trace("hurried"): // If another hero took the advice
    > Bare footprints go off through the ash, dead straight, and getting farther apart. They are not your size.
    >> A lane has been left in the smoke, about as wide as a person with somewhere to be. It has not closed yet.
    >> Someone left briskly.
- found_trace("rescue"): // If another hero went into the fire
    > Well clear of the sparks, a family of mice is sitting in a row, smelling of singed hair. The hair is somebody else's. They look at you as if people were, on the whole, a good thing.
    >> A sooty handprint shows where someone went in under the flames, and another, pointing the other way, shows that they came out. You fit your own hand over the second.
    >> Someone braved this fire.
    { setting("fail_forward"): // Unless By the book
        ~ bonus("heartened")
    }
}
->->

=== greeting === // The friendly face
{
- shaped("dog"): // A dog
    > Out of the smoke trots {the("friend")}, tail going, and sits down in front of you. You have the strong impression that if you said something, you would be answered.
    >> {the("friend")} is lying across what was the threshold, nose on paws. One ear goes up, then the other, and then a voice says, "There you are."
- shaped("horse"): // A horse
    > Hooves ring on something fallen, and {the("friend")} steps through the sparks, as calm as a Sunday. The long face comes down level with yours, and waits to be spoken to.
    >> {the("friend")} stands at the edge of the firelight, resting one hind foot. "Hello," says the horse, and it does not seem the moment to ask about that.
- shaped("cat"): // A cat
    > {the("friend")} has found the one warm stone that is not too warm, and is folded up on it. The green eyes open. "Well?" they say, and so does the mouth.
    >> Something winds round your ankles in the smoke. It is {the("friend")}, purring, and for once in a mood for conversation.
- else: // Anyone else
    > On what is left of a step sits {the("friend")}, without a smut or a scorch, saving you a seat.
}
>> {the("friend")} looks up from the far side of the heap, and is delighted to see you.
>> {the("friend")} comes over the rubble to meet you, never once looking down.
>> "Don't look at it, look at me," says a voice that you would know at the bottom of a well. The smoke thins, and there is {the("friend")}.
>> You had just begun to wonder whether everyone got out, when there is a cough behind you. {the("friend")} did.
>> Someone is humming the tune that used to get you to sleep. You follow it round a heap of embers, and {the("friend")} breaks off, beaming.
>> In the middle of it all, with the air of having come early to be sure of a place, is {the("friend")}. "I knew this would fetch you."
>> Your old nickname comes across the wreckage, the one that you have told to nobody since. {the("friend")} is over there, out of the sparks, waiting for you to speak.
>> {the("friend")} is here, smiling.
->->

=== hub ===
+ {disguised() and not urged} [Speak to {the("friend")} # seems: tempting] // until it has spoken
    ~ urged = true
    > "Never mind all this," says {the("friend")}, nudging you round. "You want {place("road")}. It is just over there, and you should go now. Don't stop for anything." The nudge is a good deal harder than you remember.
    >> "There will be time for all that afterwards. They may come back, and you must be on {place("road")} before they do." {the("friend")} is already between you and everything else. "This minute, please."
    >> "Have I ever steered you wrong? Then take {place("road")}, straight away, and no questions." {the("friend")} smiles, and waits for you to start walking.
    >> You get as far as hello. "Yes, and you, and we must catch up," says {the("friend")}. "But {place("road")} first. Off you go, while it is still there."
    >> "Everyone is safe, and they have all gone ahead by {place("road")}. They are asking for you. If you run now, without stopping, you will just catch them."
    >> {the("friend")} listens to you with great tenderness, for nearly three words. "What you need is {place("road")}. Not in a moment, my dear. Now."
    >> "Take {place("road")}. Now."
    From here, anything but taking the advice at once brings the attack.
    ~ cliffhanger()
+ {not pressing()} [Search the wreckage # action: average Perception] // as often as they like, unless it is waiting for them to go
    { outcome:
    - success:
        -> possession
    - failure:
        -> search_fails
    - mishap:
        ~ bonus("splinter")
        ~ leave_trace("splinter")
        > You reach under a beam, and a long black splinter goes in beneath the nail. It breaks off too deep to draw.
        >> Something shifts in the pile, and a sliver of your own old bed slides into your palm. You can see it under the skin, like a fish under ice.
        >> You know that banister, and run your hand along it from habit. It leaves an inch of itself in your thumb.
        >> A splinter, deep.
        -> wound(1) ->
    }
+ {not pressing() and not braved} [Go in under the flames, where something is squeaking # note: a deed of courage, and it does no harm # player: Go in under the flames, after a faint squeaking] // once, unless it is waiting for them to go
    ~ braved = true
    ~ mark_deed("braved-the-fire")
    ~ leave_trace("rescue")
    > You go in on your elbows, with the heat leaning on your back. It is a nest of mice, in a hat that you used to wear. You bring out all seven, and the place where you were lying falls in.
    >> You take a breath, and spend it groping about in a red darkness. Something small runs up your sleeve, and then its relations do. Outside, you shake out mice, and find that you have no eyebrows.
    >> A burning plank has to be held up with one shoulder, for longer than you would like. The mice file out underneath, the eldest last, having gone back for a crumb.
    >> Your hair crackles, and every sensible part of you votes to turn round. At the very back is a teapot with a mouse in it. You carry it out level.
    >> You fetch out the mice.
+ {pressing()} [Take the advice at once (the card counts 1 higher) # seems: tempting # player: Take the advice] // once it has urged the road
    ~ mark_deed("never-asked")
    ~ leave_trace("hurried")
    > "That's right," says {the("friend")}. "Quick as you can." You are some way off when the laughing starts, and you cannot place whose it is.
    >> It is a relief to be told what to do. You have gone a good distance before you think that {the("friend")} never used to call you "my dear".
    >> You go, with the heat on the back of your neck. When you glance round, {the("friend")} has turned to the blaze, and seems to be enjoying the warmth.
    >> "Good," says {the("friend")}, "good, good," in time with your steps, until you are out of hearing.
    >> You leave it all to burn. Nobody calls after you to take care, and it is the first time that has been left out.
    >> You hurry off.
    -> leave_by(1)
+ {pressing()} [Ask why, or argue # note: it attacks # player: Ask what the hurry is] // once it has urged the road
    ~ mark_deed("asked-why")
    > You look where you are being sent, and begin a question.
    >> You plant your feet, and say that you would like to know who did this first.
    >> "Why?" you say. It is not a long word, but it seems to be one too many.
    >> You remark that you have been hurried by experts, and mean to hear a reason.
    >> You argue.
    -> turns
+ {pressing()} [Stop to search first # seems: rash # note: it attacks] // once it has urged the road
    > You say that you will only be a moment, and bend over the wreckage.
    >> There is a corner of something just by your foot, and it can hardly matter if you stoop.
    >> You stop to look.
    -> turns
+ {pressing()} [Dither, or do anything else # seems: rash # note: it attacks # player: Take a moment to think] // once it has urged the road
    > You look at the way out, and at your feet, and at the way out.
    >> You say "Yes," and "Right," and somehow go on standing there.
    >> You hesitate.
    -> turns
+ {lies_beaten()} [Drag {the("foe")} clear of the embers # note: a deed of mercy] // once the rival is down
    ~ beaten = false
    ~ mark_deed("spared-rival")
    > You take hold and haul, until the sparks are falling short. One eye opens. "I shall never forgive this," {the("foe")} whispers.
    >> It is surprising how little {the("foe")} weighs, considering how long you have been carrying the grudge. You find a cool patch, and pat out a smoulder.
    >> You get three steps away, swear, and go back. Nobody sees you do it, and {the("foe")} will certainly deny it.
    >> You haul your rival clear.
+ {lies_beaten()} [Admit your own part in the old quarrel # note: a deed of honesty] // once the rival is down
    ~ beaten = false
    ~ mark_deed("owned-the-quarrel")
    > You sit down in the ash and say who really started it. After all these years, it comes to three sentences. A little way off, one of the fires goes out.
    >> There was a thing that you did, before any of the things that were done to you, and you have always begun the story after it. This time you begin at the beginning. {the("foe")} lies very still, listening.
    >> You admit your share.
+ {lies_beaten()} [Swear that none of it was ever your fault # note: a deed against honesty] // once the rival is down
    ~ beaten = false
    ~ mark_deed("denied-the-quarrel")
    > You give your own account of the old quarrel, with nobody fit to interrupt. It has never sounded better. The flames stand up a little taller to hear it.
    >> You declare that you were blameless from first to last, and it feels like a hot bath. Down in the cinders, {the("foe")} has begun very faintly to smile.
    >> You deny everything.
- -> hub

=== search_fails === // A failed search
~ failed_searches++
{ failed_searches >= 2 and setting("fail_forward"): // Every second time, unless By the book
    ~ failed_searches = 0
    ~ bonus("unsettled")
    > You lose patience and kick a post, which turns out to have been holding up the rest. When the roar is over you are grey from head to foot, and trembling, and the heap has been turned inside out.
    >> The rubble opens under you, and you drop to the armpits among hot bricks. You scramble out with your heart going like a mill, having dislodged a good deal.
    >> The heap collapses, jarringly.
    -> possession
}
> You turn up half of several things.
>> You lift a board, and under it is a smaller board.
>> Whoever did this knew just what you would look for.
>> You find a favourite book, perfect in every line, and it is ash, and your breath finishes it.
>> Everything that you pick up is too hot to hold for long enough to recognise.
>> Only cinders.
-> hub

=== possession === // An old possession
~ finds += 1
~ leave_trace("sifted")
{ finds % 3:
- 1: // The first find, and every third after it
    ~ give_brittle("old-blade")
    > You tug at a hilt, and out comes the blade that you learned on. There is not a speck of rust on it.
    >> Here is a blade of yours, with the nick from the day you fought the gatepost. It swings as sweetly as ever.
    >> Wrapped in a scorched blanket is the sword that you were not supposed to have. The fire has not so much as blued it.
    >> A pommel winks in the cinders. You saved for a whole year to buy what is on the end of it, and it still looks worth the money.
    >> Your old blade.
- 2: // The second
    ~ give_brittle("old-shield")
    > Under some slates lies your old shield, with your mark on the back in a younger hand. The straps still fit.
    >> You roll out a shield that you last used as a sledge. It rings as sound as a bell.
    >> What you took for a pot lid has a lion on it, painted by you, and often mistaken for a sheep. It is good to have it on your arm.
    >> Your old shield.
- else: // The third
    ~ give_brittle("old-tool")
    > Your fingers close on a tool that you once used every day. The handle is still worn to your grip.
    >> You come on a tool that you lent to somebody years ago. So they did bring it back.
    >> Your old tool.
}
It will break on its first use, and that action will fail.
-> hub

=== turns === // Any delay
-> unmask ->
> Behind you, {the("friend")} sighs, and halfway through it becomes somebody else's sigh. "You never could just do as you were told," says {the("foe")}.
>> The smile holds still while the rest of the face changes round it. You have seen it on {the("foe")} a hundred times, and cannot think how you mistook it.
>> A spark lands on {the("friend")}, and a hole spreads from it, brown at the edges, as in paper. Through the hole looks {the("foe")}. "I was nice to you for a whole minute."
>> "Oh, this is too tiring," says {the("friend")}, and stands up straight, and is {the("foe")}. "How does anyone keep up being fond of you?"
>> The firelight throws a shadow beside your own, and it is the wrong one. You know whose before you turn. "Do you like what I have done with the place?" asks {the("foe")}.
>> Smoke blows between you. {the("friend")} goes into it, still talking kindly, and {the("foe")} comes out of it to finish the sentence, much closer.
>> It is {the("foe")}.
~ cliffhanger()
-> ambush("foe", "usual")

=== unmask === // The disguise ends
{ not unmasked: // The first time
    ~ unmasked = true
    ~ appear("foe")
    ~ cue("rival")
}
~ remember("unmasked-foe", "night")
->->

=== on_attack ===
{ unmasked: // If it has already changed
    > "Again?" says {the("foe")}. "Good."
    >> {the("foe")} had been hoping that you would feel that way.
    >> Once more, then.
- else:
    -> unmask ->
    > You go for {the("friend")}, and the kind face slides off sideways. Underneath is {the("foe")}. "What gave me away? Or didn't you know?"
    >> {the("friend")} would have stood there and been hit. This one slips aside, shedding the likeness like a wet cloak, and {the("foe")} says, "So that is how you treat your friends."
    >> Underneath is {the("foe")}.
}
-> fight("foe")

=== on_cast ===
{ pressing() and not fighting(): // Stopping to cast is a delay, whatever comes of it
    -> turns
}
-> hub

=== on_use(item) ===
{ pressing(): // Stopping to eat or drink is a delay
    -> turns
}
-> hub

=== on_leave ===
{
- pressing(): // Leaving by any way but the one that it urged
    > You pull loose, and start to pick your own way out.
    >> You say thank you, and that you rather thought of going over there instead.
    >> It is good advice, no doubt. You turn your back on it.
    >> You choose another way.
    -> turns
- disguised(): // Leaving without a word
    > You go without a word. For as long as you can see it, {the("friend")} keeps up the very same smile.
    >> You cannot face a conversation, not here. {the("friend")} turns to follow your going, smoothly, like a weathercock.
    >> You slip off through the smoke. Behind you, something that had survived until now is quietly trodden on.
    >> There will be another time to talk, you tell yourself. {the("friend")} appears to be sure of it.
    >> You go, saying nothing.
}
-> leave

=== after_fight(who, how) ===
~ urged = false
{
- how == "fled" or how == "feared": // If the hero escaped
    > You go over the wreckage on hands and feet. A voice follows you out through the smoke, listing the other times that you ran.
    >> There is a gap that you used to wriggle through when {the("foe")} was after you. It is a much tighter fit, but it still works.
    >> You dive into the thickest of the smoke, and keep going. "Leave it all to me, then," comes the shout. "You generally do."
    >> You get away, jeered.
    { unmasked: // If it was the rival that they ran from
        ~ mark_deed("ran-from-rival")
    }
    -> leave
- how == "won" and here("foe"): // If it dropped
    -> unmask ->
    ~ beaten = true
    > {the("foe")} lies among the pieces of {place("foe")}, and for once has nothing to add. You had thought that it would feel better.
    >> You have rehearsed this for years, with a speech. Now {the("foe")} is down, rather near the fire, and you can only remember the beginning.
    >> Down goes {the("foe")}, in a puff of ash. You look round for everyone who ought to have seen it, and there is only the crackling.
    >> So that settles it, whatever it was. {the("foe")} looks smaller lying down, and the embers are creeping that way.
    >> {the("foe")} falls.
- how == "killed": // If the hero has finished it off
    ~ beaten = false
- how == "calmed" and unmasked and standing("foe"): // If you ended the fight
    > {the("foe")} steps back, and shakes off the ash. "It will keep."
    >> "Not like this," says {the("foe")}. "I want people watching."
    >> {the("foe")} backs off.
}
-> hub

=== function disguised() ===
~ return standing("foe") and not unmasked

=== function pressing() ===
~ return disguised() and urged

=== function lies_beaten() ===
~ return beaten and here("foe") and not standing("foe")

=== notes ===
What is going on: The dream has wrecked {place("foe")}, and put {the("foe")} in it, wearing the face of {the("friend")}. It wants the hero hurried on to {place("road")}, and cannot bear to be kept waiting. Every possession found here is as false as the face. Only the mice are real.
Play it: Warmly, and slightly too fast. Get one small thing about the friendship wrong. Whoever voices the friend is not told, and gets a new card when the face changes. Once it has given its advice, ask "What do you do?" and take the first answer: a question, a search, a spell or a bite to eat is a delay, and so is a long silence. Another way out is no better.
Failing forward: Not By the book. Every second failed search brings the heap down. That turns up a possession, and the hero is unsettled. A mishap does not count toward it.
If they stall: Before they have spoken, it makes room beside it, something gleams in the rubble, and something squeaks in the fire. Afterwards, count five under your breath and pick Dither.
-> DONE
