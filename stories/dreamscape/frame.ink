INCLUDE rules.ink
-> DONE

=== briefing === // Your briefing
The secret: Nobody escapes from this dungeon on foot. Each hero lies asleep on a cot while {the("master")} sends them a dream of escaping, and the only real way out is to find {place("crystal-ball")} inside it and plead. Do not say "dream" until the end. The TV will not.
A journey: A hero opens a way out of the cell and wanders from site to site. To leave one, the player plays a card: its value picks the next site, and who is waiting there. Most journeys come round to the cell again. Let the players work out why.
Your part: Read the boxed text aloud, and ask "What do you do?" Pick the choice nearest to the answer, and then the card that the player names. The sums, wounds and bonuses are kept for you. Never read the choices out, and never tell a target.
Keep cutting: Each hero is alone. Cut whenever one leaves a site, and when the console offers the cut at a cliffhanger. It shows who has waited longest, and every scene keeps its place.
Everyone plays: A waiting player may voice a part from a cue card, answer a question that dresses the scene, or knock on the wall, giving up a card to help an action. Players whose heroes have finished join in.
Death is a setback: A hero who dies wakes in the cell, healed, with 1 less Spirit and 1 less Reason. Only at 0 is it real. Several things out there cannot be beaten, and the console will warn you; make running away sound wise.
When they surprise you: Say yes, and open Something else. Any action, any wound, any gift, any site. Whatever you do can be undone.
The ending: A hero who wakes {place("crystal-ball")} stands trial. Their deeds are named, the other players give evidence, and a good plea sets them free. In an Evening each hero has two hearings, and one who is refused at both stays a prisoner. When the evening runs short, call dawn: everyone still playing gets one last plea. Then tell them the truth, and read the epilogues.
-> DONE

=== prologue === // The prologue
> They took you at the foot of the tower, and they were polite about it. They took your weapons, your packs and your boots, and wrote each thing down.
>> The moon was full and the bridge was empty, and you were nearly across when a man with a lantern wished you good evening by name. There were a number of others behind him. They had brought a box for your boots, already labelled.
>> You have been arrested.
> You were led below by different stairs. Somebody gave you a cup of something warm, and mentioned that {the("master")} hears every prisoner's case, sooner or later.
>> One window was lit, at the very top. That was {the("master")}, they said, who is behind with the hearings but never misses one. At each landing on the way down there was one fewer of you, and at the bottom a hot drink, for the chill.
>> You are taken below.
> Then a door closed. You have been listening ever since, and you cannot hear the others.
>> You remember handing back the cup, or meaning to. The key went round twice, and the footsteps climbed away, and now it is extremely quiet.
>> A door closes.
-> DONE

=== reveal === // Telling them the truth
> The dust on the floor of your cell has one set of footprints in it, and they lead from the door to the cot. The grates are rusted solid. No stone is loose.
>> Look at your feet. All those miles without boots, and they are perfectly clean. A spider has run a thread from your shoulder to the wall, and has had all night to do it.
>> You never left the cot.
> You drank what was in the cup, and you lay down, and you have not moved since. Every step of it was a dream, and {the("master")} was watching.
>> It was in the drink, of course. Anyone can be good in a courtroom, so {the("master")} sends each prisoner a dream, and sits up to see what they do in it. That was the hearing, from the moment you shut your eyes.
>> It was a dream.
-> DONE

=== epilogue(how) === // Epilogues
{ how:
- "free": // A hero who was freed
    -> freed
- "dead": // A hero who really died
    -> dead
- else: // A hero still held at dawn
    -> held
}

=== freed === // The epilogue of a freed hero
> {hero()}, you wake to the sound of a key. The guard has brought your boots, your pack and the list, and wants it signed.
>> {hero()}, your door is standing open, and by the look of the light it has been for some time. Outside it, in a neat row, is everything that was taken from you.
>> {hero()}, somebody shakes you by the shoulder and says that there has been a decision. The stairs up are much shorter than the stairs down.
>> A woman with a mop wants to know, {hero()}, how much longer you will be needing the room. It takes you a moment to understand that she is the only thing between you and the door.
>> {hero()}, there is a smell of blacking. Your boots are by the cot, resoled, and in the left one is a pass for the gate.
>> It is the birds that rouse you, {hero()}. Your cot has been carried up to the gateway with you in it, and two guards are waiting, caps off, to have it back.
>> {hero()}, breakfast comes on a china plate, with an egg. Prisoners get tin, the guard explains, and holds the door.
>> Somebody is unscrewing your name from the door, {hero()}, and apologises for the noise. You walk out past him into a pink and yellow morning.
>> {hero()}, you are let out.
{
- recall("pleaded-mercy"): // After a plea for mercy
    > You asked to be forgiven, and you were. It is an awkward thing to carry, like a full bowl, and you cross the bridge slowly so as not to spill it.
    >> The porter says that you were let off, and you say no, pardoned, and are surprised how much the difference matters.
    >> Your throat is sore from one small word. You had always supposed that begging would leave you shorter, but you have to duck for the arch.
    >> With your things is a handkerchief that is not on the list. It has ink on one corner, and has been ironed for you by someone unused to ironing.
    >> Nothing is owing; they show you the place where it says so. You begin, all the same, to think of people whom you might let off in turn.
    >> You have been forgiven.
- recall("pleaded-defiance"): // After a plea of defiance
    > Word has got round of what you said upstairs. Nobody mentions it, but the sentries stand a little straighter, and the cook has come out to look.
    >> You never bowed, and you do not start now. From the middle of the bridge you stare up at the top window until a blind is lowered, by about an inch, like a nod.
    >> Your release has a box for the reason. Someone has tried several things in it, and settled on "Would not have it."
    >> They offer you the side door. You wait while the great gate is unbarred, both leaves, which takes six men and has not been done since the coronation.
    >> There is a new notice in the guardroom, forbidding a certain remark to be repeated. You hear it twice on your way through.
    >> You leave unbowed.
- recall("pleaded-truth"): // After a plea of the truth
    > A correction has been nailed to the gate, in your own words. It is the dullest thing that you ever read, and every bit of it is so, and you read it three times.
    >> The sergeant who arrested you is copying something out a hundred times. He asks, without looking up, how you spell "circumstances".
    >> You told it as it was, and now there is only the one version to remember. Your head feels like a room with the furniture taken out for a dance.
    >> They give you a fair copy of your evidence, tied in tape. Beside the hardest part, a tired hand has put, "Just so."
    >> At the toll they ask your business, and you tell them exactly, with dates. You seem to have got the taste for it.
    >> The record is put right.
- else: // With no plea
    > Nobody can tell you why. The order came down in the night, and the ink was still wet.
    >> You had a speech ready, and were never asked for it. You give some of it to a horse.
    >> No reason is given.
}
{ deaths() > 0: // If they died on the way
    > In the sunlight you stop and feel yourself over for wounds. There are none, but you walk like someone who knows where they were.
    >> You have died since you last saw the sky. It does not show, except that dogs look at you twice.
    >> There is a white streak in your hair that did not go in with you. You know just which moment it was.
    >> Your pulse is there whenever you check. You expect to be checking for some years.
    >> You remember dying.
}
~ recall_night(2)
> You still have the charge sheet: "{past("crime")}." It folds up very small. You think you might go and see {past("friend")}.
>> A carter slows, and asks where you are bound. "{past("place")}," you say, before you have thought. He moves his dinner off the seat.
>> By evening you are composing how you will tell it to {past("friend")}, who will not believe a word, and will put the kettle on.
>> It comes to you that {past("rival")} must have heard of your arrest by now, and be enjoying it. You lengthen your stride. It would be a shame to miss that face.
>> At the bottom of your pack is something that you thought was lost years ago. {past("keepsake")}. The ticket on it says, "Found on the premises."
>> When you look back, the tower is no bigger than a pen, and its top window has gone dark. Somebody has got to bed at last. You go on quietly for the next mile.
>> That night you lie down under a hedge, with no walls in any direction. Nothing whatever happens until morning.
>> There is someone sitting on the last milestone, with a bundle and a file baked into a loaf. It is {past("friend")}, rather put out. You eat round the file together.
>> You go home.
-> DONE

=== held === // The epilogue of a hero still held
> {hero()}, you wake on the cot, with cold feet and nothing in either hand. The door is where it should be, and it is locked. You are absurdly glad to see it.
>> Morning comes down through the bars, {hero()}, and lies across your knees like a cat. It is the first thing in hours that has stayed what it was.
>> {hero()}, the key turns, and it is only porridge. But the guard stays while you eat it, and asks how far you got, and whistles.
>> You hear other doors being tried, {hero()}, and the steps go past yours. Then they come back, and a pair of thick socks is pushed through the hatch.
>> {hero()}, you are still here. You make the bed, since it is yours, and move it to where the sun will be at ten.
>> A sparrow has come in by the grate, {hero()}, and is walking about your cell as though anyone might. You decide to take the same view.
>> {hero()}, the door stays locked.
{
- recall("kept-silent"): // After staying silent
    > You said nothing, and it is still yours. Upstairs, someone keeps turning back to a blank half inch, and wondering.
    >> The guards have taken to lowering their voices near your door. You are the one who would not ask, and they bring you their quarrels to settle.
    >> Your silence is remembered.
- recall("pleaded-mercy"): // After a plea for mercy
    > You asked for mercy, and it comes in instalments: a pillow, a candle, an orange. There is never a note.
    >> Having said sorry once, to the wrong person, you ask for paper and begin on the right ones. It is a longer list than you thought, and you feel better with each.
    >> The pardon was refused, but somebody has oiled the lock. You hear it every mealtime, getting easier.
    >> It turns out that you meant it, about an hour too late. You tell the wall, and the wall, after a pause, knocks twice.
    >> Small kindnesses arrive.
- recall("pleaded-defiance"): // After a plea of defiance
    > What you said upstairs is going round the pipes, from cell to cell, and improving as it goes. By noon it has a tune.
    >> They have put a second bolt on your door. Nobody else has two, and you have seldom been paid such a compliment.
    >> A chessboard is brought down, with one white pawn already moved. "Since you like a fight," says the label. You take your time.
    >> You did not bend, and you have the cell to prove it. You begin a new tally on the wall, of the days that {the("master")} has failed to get rid of you.
    >> You have not bowed.
- recall("pleaded-truth"): // After a plea of the truth
    > A slip comes under the door, with one question on it about your story. It is a good question. Next day there are two more, and you realise that someone is lying awake.
    >> From the grate you see a rider leave at a gallop, toward the place where it all happened, with a measuring rod across his saddle.
    >> You go over your account again, and find the bit that you have always hurried past. So that is what happened. You sit looking at it, quite peacefully.
    >> You were not believed, so you write it down, on the backs of labels. The guards are borrowing it a chapter at a time.
    >> Your case is being checked.
- else: // With no plea
    > A slip has been pushed under the door. "{past("crime")}," it says, and below that, "Still under consideration."
    >> Your turn never came. You have all your best arguments left, and leisure to polish them.
    >> Your case is pending.
}
{ recall("pleas") > 1: // If they had pleaded before
    > You have had your say more than once, and you are sure that the last time, {the("master")} hesitated.
    >> The book, they tell you, now falls open at your page, and has to be weighted with the inkwell.
    >> Nothing can be done before the spring assize. The clerks have a wager on it, and the odds are shortening.
    >> The cook has heard that you were turned down and went straight back up. Your bowl comes with the skin of the pudding, which is an honour.
    >> It was final, everyone agrees. But the last word was written with a very dry pen, and is already hard to read.
    >> You came close.
}
> On market day they let you out as far as the town, on your word, to carry the cook's basket. The night comes along too.
>> Prisoners are aired once a week. You are walked over the bridge and round the villages, with a guard who hangs well back, and nothing looks quite as it did.
>> Before long you are trusted with the tower's letters, out at sunrise and in by dusk. Odd things happen to you on the round.
>> You are lent to a farmer for the day, against a receipt. It is strange to be out in a world that holds still.
>> There is a form for a day's leave, which nobody had ever thought to ask for. You spend yours walking.
>> The guard has a bad knee, and takes to sending you on his errands, in his hat. So you do see something of the world.
>> You get a day outside.
~ recall_night(2)
> You are back by lamplighting, as you promised. The warm cup is waiting, and this time you raise it to the ceiling before you drink.
>> When you get in there is a parcel from {past("friend")}, who has found out where you are and is making a nuisance of it in high places. It is a cake. It is suspiciously heavy.
>> That evening a new prisoner is brought down, barefoot and frightened. You put your mouth to the wall. "Listen," you say. "Be kind to everything you meet."
>> Back inside, you draw a door on the wall in soot, and letter it: "{past("place")}." Some nights there is a light under it.
>> You hear that {past("rival")} has offered good money to have you kept. {the("master")} has taken offence, and moved your case to the top.
>> At dusk you turn in of your own accord, and plump the pillow. You know the country now, and you have thought of a short cut.
>> There is always tonight.
-> DONE

=== dead === // The epilogue of a hero who died
{ losses_fade(): // If losses fade at dawn
    > The turnkey, looking in on {hero()}, finds no breath and no pulse, and goes for a sheet. Then the sun reaches the grate. When he comes back, the porridge has been eaten.
    >> They have got {hero()} as far as the yard, on a door, when the daylight falls across it. There is a sneeze. The bearers, who are paid by the trip, ask if it could not have waited.
    >> {hero()} is entered as dead at five, and at six is asking for water. There is no form for it, so the first entry is marked "premature".
    >> {hero()} dies, until sunrise.
- else: // If they do not
    > The guard who brings {hero()}'s breakfast stands a while in the doorway, and then carries it back upstairs. There is not a mark on the body.
    >> They find {hero()} lying on one side, with an arm out, like someone reaching for a latch. The blanket is not even creased.
    >> One door is not unlocked until noon, for there is no hurry. {hero()} has left by a way that nobody can brick up.
    >> {hero()} does not wake.
}
{
- recall("pleaded-mercy"): // After a plea for mercy
    > The mercy that you asked for is signed that morning. {the("master")} knows what time it is, and signs it anyway.
    >> You said please, and were told not yet. At the top of the tower, somebody is finding out what those two words weigh.
    >> The pardon comes late.
- recall("pleaded-defiance"): // After a plea of defiance
    > You said that you would not be kept. {the("master")} looks up the remark, and writes beside it, "Correct."
    >> The guards drink to you, standing, in the words that you used upstairs. They are overheard, and nothing is done about it.
    >> You never gave in.
- recall("pleaded-truth"): // After a plea of the truth
    > A paper turns up behind a drawer, and bears out all that you said. {the("master")} reads it standing, and then has it cried in the yard.
    >> Your account is gone through once more, with no one there to argue it. It is found to be better than it sounded.
    >> You are believed at last.
}
{ losses_fade(): // If losses fade at dawn
    > The surgeon prescribes a walk, and you take it on legs that feel borrowed.
    >> Nobody likes to lock up the late lamented, so for one day you wander where you please.
    >> You take the air.
    ~ recall_night(2)
    > Everything tastes extraordinary. You must remember to tell {past("friend")}, and to break it gently.
    >> You ask to keep the label from your toe. One day you mean to show it to {past("rival")}.
    >> It is good to breathe.
- else: // If they do not
    > {the("master")} always writes a day ahead, and cannot bring the pen to strike it out. So in the book, at least, you walk over the bridge this morning, and it goes like this.
    >> There is a morning that you would have had. It was all got ready, and it seems a pity that nobody should hear it.
    >> People will say that they saw you that day, out in the sun, going about like anyone else. They all tell it the same way.
    >> This might have been.
    ~ recall_night(2)
    > Far away, {past("friend")} wakes early, with a place in mind, and cannot say why. {past("place")}. Somebody ought to go and tell them there.
    >> Your boots are sent to {past("friend")}, who stands them by the door, and never does get round to moving them.
    >> One stranger comes to the burying, and stays at the back, and is angrier than anyone. It is {past("rival")}, who had not finished with you.
    >> You are missed.
}
-> DONE

// rules.ink leads here, so Inky wants it.
=== after_fight(who, how) ===
-> DONE
