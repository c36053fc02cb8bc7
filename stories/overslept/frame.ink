INCLUDE rules.ink
-> DONE

=== briefing === // Your briefing
The story: A sleeping draught has got into the river, and Market Tarry is sleepwalking through its day. Nobody has opened the sluices, and at noon the weir above the town will break. The heroes go together, with a scullery maid, {the("dilly")}, for a guide.
The clock: They set out at five. Each site takes an hour, and some slow jobs take another; the story keeps count, and says the time. They may go up to the weir from nine, and must by eleven. Only if they set out by ten can they save everything, so they cannot see all six sites in the town and do that too.
The first mystery: No din wakes anybody. Each sleeper wakes for the one thing that they are always listening for. For the weir keeper, {the("keeper")}, that is a drip. All six sites in the town have a clue to it. Never read the choices out: some of them are answers.
The second mystery: {the("dilly")} did it, by accident, and her mittens hide the stains. The town means to blame a dyer. At the end the heroes must say what they know, or not.
The weir: One gate is harmless, one drowns the harvest, and one drowns the poorest street. What the heroes did in the town decides which they can open, and what it costs.
Your part: Read the boxed text aloud, and ask "What do you do?" Pick the hero who acts, the nearest choice, and the card that the player names. Share the actions round, and allow about twelve minutes a site.
Cue cards: Every site has somebody for a player to voice. The card goes to a player whose hero is not acting, so with only one hero the voices are all yours. No card gives away an answer: read the boxed text yourself, and leave the small talk to them.
When they surprise you: Say yes, and open Something else. Whatever you do can be undone.
With Dreamscape: This begins on the morning after that adventure, and needs nothing from it. It does let slip that the tower brews a sleeping draught, so if you mean to play both, play that one first.
-> DONE

=== prologue === // The prologue
> They let you out of the tower at dawn. There had been a misunderstanding, or else there had not, but either way you have your boots back.
>> At first light a porter unlocks the tower, counts you out, and hands back your boots in a sack. Nobody says that you are innocent. They say that the cell is wanted.
>> The tower lets you go at dawn.
> It was a long night, and you do not care to discuss it. What you want is breakfast. Below you, tucked up to its chimneys in lilac mist, lies the town of Market Tarry, which is known for its bacon.
>> You have had nothing since yesterday but dreams. All the way down the crag you can see the roofs of Market Tarry, standing out of a lilac mist like toast out of a rack, and you order breakfast in your head.
>> Below lies Market Tarry, and breakfast.
> It is a beautiful morning, and very quiet. You are halfway over the bridge before you think what is missing. Not one cock has crowed.
>> The sun comes up, and nothing takes any notice. No dog barks, and no pump squeaks. By the middle of the bridge you have all, without discussing it, begun to whisper.
>> It is much too quiet.
-> DONE

// This is read for each hero in turn, so every line has a telling for each of several.
=== epilogue(how) === // Epilogues
{ how:
- "dead": // A hero who died
    -> dead
- "dry": // If nothing was lost
    > {hero()}, the town gives you breakfast at nine in the evening, and it is all that was claimed for it. Nobody will take your money.
    >> The town was asleep for the whole thing, {hero()}, and by next year half of it will say that it helped. You find that you do not mind.
    >> {hero()}, they name a street after you. It is a short one, and misspelt, but it is bone dry.
    >> Every August, {hero()}, a loaf and a smoked eel find you, wherever you are. There is never a note, and they have never once been fresh.
    >> {hero()}, {the("keeper")} looks you up and down, and says that you might have been worse. People who know her ask to shake your hand.
    >> {hero()}, you have the freedom of Market Tarry, and may drive geese over the bridge for nothing.
    >> {hero()}, the town thanks you.
- "barley": // If the meadow was drowned
    > {hero()}, you come back at midwinter with a cartload of flour, and do not say how you got it. There is a light in every window of {place("lane")}.
    >> The bread in Market Tarry is part acorn now, {hero()}, and is named after you. It is meant kindly, on the whole.
    >> {hero()}, an alderman crosses the road to avoid you. An eel catcher crosses it the other way, to show you her baby.
    >> There are herons where the barley was, {hero()}. You sit on the bank and do the sum again, and it comes out the same: fields grow back.
    >> {hero()}, you never again leave a crust on a plate.
    >> They hold the harvest supper anyway, {hero()}, in boats. You are given the potato.
    >> {hero()}, the houses stand.
- "lane": // If Eel Lane was drowned
    > {hero()}, you stay until the frosts, carrying bricks. The new Lane is higher up, and straight, and nobody who lives there likes it as much.
    >> It is the best barley in living memory, {hero()}, and all the town eats. You have a slice, and it takes a good deal of chewing.
    >> {hero()}, miles downstream, you find a door in a hedge, with a sum chalked on it. You rub out the sum.
    >> The council sends you a medal, {hero()}. {place("lane")} sends you a key, since it has no more use for it. You keep the key.
    >> {hero()}, people tell you that it was the sensible gate. You notice how many of them feel the need to.
    >> You see to it, {hero()}, that the Lane is lodged in the Guildhall until it is rebuilt. It is rebuilt remarkably fast.
    >> {hero()}, there is bread.
- "flood": // If the weir broke
    > {hero()}, they build the town again on the hill, and you carry your share of it up there. On still days you can row out and look down the old chimneys.
    >> You are a month returning beds, {hero()}. Several marriages come of the mistakes.
    >> {hero()}, the clock still strikes, out in the middle of the lake. Wherever you are, you wake a little before five, and want to hurry.
    >> There is a stone in the new weir, {hero()}, that you set yourself. {the("keeper")} has tapped it, and let it stay.
    >> {hero()}, a woman thanks you for trying. It is a year before you can think of it, and then it is a help.
    >> Market Tarry takes up boats, {hero()}, and in time is known for them. The bacon is never quite the same.
    >> {hero()}, the town begins again.
- else: // With any other ending
    > {hero()}, you take the hill road, and at the top you look back. Somebody down there has lit a fire.
    >> {hero()}, you walk on, yawning.
    -> DONE
}
{ deeds_done() > 0: // What the hero did
    ~ recall_night(MIN(deeds_done(), 2))
}
{
- recall("dilly-owned-up"): // If Dilly owned up
    > A letter follows you from {the("dilly")}, who is learning the weir now. The violet has worn off all but one thumb, and she has put that at the bottom.
    >> In your pack you find one red mitten, darned. She has no more use for it.
    >> When you next have something to own up to, you think of a girl holding up both hands, and get it over with.
    >> You hear that {the("dilly")} sleeps like a top, and wakes at a drip.
    >> Gran tells everybody that the girl gets it from you, which is not how it works.
    >> {the("dilly")} sees you to the milestone, waving a bare hand.
    >> You think of {the("dilly")}, and smile.
- recall("blame-taken"): // If a hero took the blame
    > Years on, a tall young woman pays for your dinner at an inn, and is gone before you can ask. She was wearing gloves.
    >> The tower's prisoner is sent up six sausages that night, from the scullery. The warm drink is poured carefully into the lime pit.
    >> The whole town knows who really did it, and is so pleased with itself for not saying that she is never short of a bun.
    >> You are asked once whether a lie can be a good deed. You say that you have seen it done.
    >> {the("dilly")} counts the steps every night now, all two hundred and twelve.
    >> A red mitten is tied to the tower gate, where you will see it.
    >> The secret keeps.
- recall("dilly-named"): // If Dilly was named
    > The steps of Market Tarry are the cleanest in the country. You go round by the road.
    >> The dyer sends you a fine blue scarf. It was the truth, and you wear it on cold days.
    >> You send a little toward Gran's rent. It comes back, and you send it again.
    >> One day {the("dilly")} nods to you in the street. It has taken her four years.
    >> You never see red wool without wanting to explain.
    >> It was the truth.
- recall("dyer-banished"): // If the dyer was turned out
    > In a town a long way off you pass a thin blue man, selling pegs. He does not know you.
    >> Nobody in Market Tarry can get anything dyed now. A little more each year, the place goes grey.
    >> You hear that a kitchen girl sends half her wages to a stranger, and nobody can think why.
    >> Sometimes, just as you are dropping off, you hear a cart.
    >> You mean to tell {past("friend")} all of it, and find that you stop at the weir.
    >> You said nothing.
- else: // If nobody was blamed
    > {the("dilly")} wears mittens until the first snow, and starts a fashion.
    >> You tell the story to {past("friend")}, who asks at once about the mittens.
    >> The weather has not apologised, and the council has written again.
    >> Somebody at the tower has put a bar across the scullery window, from the inside.
    >> That night you sleep for eleven hours, and wake at nothing at all.
    >> The river keeps its counsel.
}
-> DONE

=== dead === // The epilogue of a hero who died
{ recall("drowned"): // At the weir
    > They find {hero()} in the morning, among the willows, with the pin still in one hand. Four hundred people were asleep, and every one of them got up again.
    > The pin hangs in {place("hall")} now, and is carried in processions. Each August the town stays awake for one whole night, and word is sent to {past("friend")} that there is a chair kept.
- else: // Anywhere else
    > {hero()} was free for one morning, and spent it on strangers. Market Tarry puts that on the stone, and for once the council does not amend it.
    >> The town never met {hero()}, having been asleep at the time. It is odd how many of them remember the face.
    >> Somebody walks all the way to tell {past("friend")} about {hero()}, and to bring back the boots.
    >> They give {hero()} the highest, driest corner of the churchyard, and lower their voices going by.
    >> {hero()} is let lie in.
}
-> DONE

// rules.ink leads here, so Inky wants it.
=== after_fight(who, how) ===
-> DONE
