// The crowd and the Emperor. The rules go straight to a knot, and set nth first. It goes up by one each time that a
// knot is heard, so no line comes round again until all have been used.
VAR nth = 0

-> welcome

=== welcome ===
{ nth % 3:
- 0:
    > The gate grinds up on forty thousand faces and a smell of hot sausage. Somebody has raked the sand into neat lines, so that it will show where you fell.
    > High under a purple awning, the Emperor looks up from a dish of figs. "Oh, good," he says. "Small ones."
- 1:
    > They hand you three strangers in borrowed helmets and point you at the daylight. Across the sand another gate is shaking, and the men who are to open it are drawing straws.
    > "I have a headache," the Emperor tells the herald, and the herald bellows it to the back rows.
- 2:
    > It is the Emperor's birthday, the third this month. There are garlands on the spikes, and a choir of orphans has just been hurried off.
    > "Do your best," he calls down. "I have money on the other side, but I am told that it is polite to say so."
}
Play the Emperor as a spoilt child at a dull party. The pieces stand in their usual places, so Ready is all that anyone needs.
-> END

=== welcome_mad ===
{ nth % 2:
- 0:
    > The purple chair is empty. Then the far gate lifts, and there he is among the beasts, in gilt armour and one slipper, waving.
    > "I have abolished mercy," the Emperor calls. "It kept interrupting."
- 1:
    > This morning the Emperor made his horse a judge, and the horse has found against you. He has come down to carry out the sentence himself.
    > "Nobody is to let me win," he tells the monsters. Nobody in the stands is eating.
}
He is delighted throughout, and that is what frightens the crowd. There is no mercy. If every enemy falls, the character wins the whole board game.
-> END

=== begin ===
{ nth % 4:
- 0:
    > The Emperor lifts a napkin, wipes his fingers on it, and lets it drop. It turns out that this was the signal.
- 1:
    > Twelve trumpets sound, and a thirteenth shortly after. Both gates slam behind those who came through them.
- 2:
    > The bookmakers close their slates. In the hush you can hear one man, very high up, still asking for his change.
- 3:
    > "Begin," says the Emperor, to a fig. The herald decides to take it as meant for you.
}
-> END

=== miss ===
{ nth % 8:
- 0:
    > "My mother hits harder than that!" shouts a man in the third row. "I do," says the woman beside him.
- 1:
    > A great deal of sand changes places. Everyone is otherwise as they were.
- 2:
    > The crowd draws one enormous breath, finds no use for it, and lets it go.
- 3:
    > "Was that it?" the Emperor asks. "I was blinking. Tell me if that was it."
- 4:
    > The blow goes by with a noise like a goose. Several children take up the noise.
- 5:
    > The surgeon, who had got to his feet, sits down again and finds his place in his book.
- 6:
    > "Left!" howls the north stand. "Right!" howls the south. They mean the same side.
- 7:
    > A retired gladiator shows his neighbours how it should have been done, and has to be helped back into his seat.
}
-> END

=== character_kills ===
{ nth % 8:
- 0:
    > Down it goes, and you feel the roar through the soles of your feet. Someone throws a rose, and someone who has no rose throws a leek.
- 1:
    > The bookmakers rub out a number with their cuffs, and write a smaller one.
- 2:
    > "That one was imported," says the Emperor. "Make a note of what it cost."
- 3:
    > The cheap seats have begun to chant your name. It is not quite your name, but you will answer to it.
- 4:
    > Two men with a hook trot out, look at the size of the job, and go back for a third.
- 5:
    > A senator who has slept through two reigns opens one eye and says, "Good wrist."
- 6:
    > The sausage seller stops in the aisle to watch, and is robbed of nine sausages.
- 7:
    > The Emperor claps twice, with his fingertips. The whole court counts, and claps twice.
}
-> END

=== follower_kills ===
{ nth % 6:
- 0:
    > Your follower stares at the result, and then looks round to see who did it.
- 1:
    > "Who is that?" asks the Emperor. The herald turns the programme over, but the back is blank.
- 2:
    > One small patch of the upper tier goes wild. It is evidently the family.
- 3:
    > The crowd loves a nobody. For as long as it takes to say so, it would die for this one.
- 4:
    > "The help are doing rather well," a duchess remarks, and moves her purse to the other side.
- 5:
    > Somebody had a copper on that at two hundred to one, and is being carried round the gallery.
}
-> END

=== follower_falls ===
{ nth % 7:
- 0:
    > There is a gap at your shoulder, and the wind comes through it.
- 1:
    > The crowd cheers, and then a good part of it looks at its feet.
- 2:
    > "Were we keeping that one?" asks the Emperor. "No? Carry on."
- 3:
    > A clerk by the gate licks his pencil and rules a line. He uses a ruler.
- 4:
    > Something that was being carried for luck rolls a little way across the sand, and lies down.
- 5:
    > An old woman in the front row stops knitting. She says the name, so that somebody has.
- 6:
    > The rakers lean on their rakes and mark the spot, for later.
}
-> END

=== wounded ===
{ nth % 5:
- 0:
    > At first it only feels cold. You learn how bad it is from the noise that the crowd makes.
- 1:
    > "Ah, red," says the Emperor. "I did wonder."
- 2:
    > The sky and the sand change places, and then change back. You still have hold of most things.
- 3:
    > Those who bet on you are shouting advice. It comes down to not letting that happen.
- 4:
    > The surgeon catches your eye, and holds up a price on his fingers.
}
-> END

=== last_life ===
{ nth % 3:
- 0:
    > The noise has gone a long way off, like the sea. You have one more mistake in you, and it will be the last.
- 1:
    > You are on one knee, and do not remember choosing it. All round the ring, people are looking at their thumbs.
- 2:
    > A boy has come out with a barrow. He waits by the wall, and is careful not to stare.
}
-> END

=== saved ===
{ nth % 4:
- 0:
    > It rings like a dinner bell. Half the Senate stands up out of habit.
- 1:
    > There is a dent that you could keep an egg in, and under it, you.
- 2:
    > "I made that!" screams a smith in the gallery. "Tinkers' Row, second door! Closed on feast days!"
- 3:
    > Sparks fly, and your teeth hum a note. "Is that allowed?" the Emperor asks, and is sorry to hear it.
}
-> END

=== feint ===
{ nth % 4:
- 0:
    > It is the oldest trick there is, and the crowd greets it like an uncle.
- 1:
    > "Behind you!" cry the children. There is nothing behind, but it is too late not to look.
- 2:
    > A dip of the shoulder, a step that never lands, and somebody is guarding the wrong piece of air.
- 3:
    > "Deceit," says the Emperor fondly. "It takes me back to the nursery."
}
-> END

=== spectacular_kill ===
{ nth % 5:
- 0:
    > You turn your back, bow to the box, and finish it without looking. Hats go up like starlings.
- 1:
    > There is a leap in it, and a half turn. By tonight every child in the city will have broken something trying it.
- 2:
    > The Emperor's fig stops halfway to his mouth. "Again," he says. "Have we another of those?"
- 3:
    > For one breath there is no sound at all. Then the pigeons leave the roof, and your enemies each take a small step back.
- 4:
    > A poet in the second tier bursts into tears, for nothing rhymes with it.
}
-> END

=== spectacular_miss ===
{ nth % 4:
- 0:
    > It is a beautiful stroke, and anything standing there would have been proud to die of it.
- 1:
    > You spin twice. The second time was not planned, and you come out of it facing a wall.
- 2:
    > The Emperor laughs until he has to be patted. You will need a moment to get your breath, and your sandal.
- 3:
    > "Watch this!" you shouted. That is the part that you will think about at night.
}
-> END

=== spell ===
{ nth % 6:
- 0:
    > The air tastes of pennies. All round the ring, forty thousand people's hair stands up a little.
- 1:
    > "I could do that," says the court magician. "Go on, then," says the Emperor, and there is a silence.
- 2:
    > The priests in the front row boo, and one of them takes notes.
- 3:
    > The word leaves your mouth like a pulled tooth. Every dog in the city starts to bark.
- 4:
    > "It's done with mirrors," a father explains, getting under the bench.
- 5:
    > The shadows on the sand all point at you for a moment, and then remember their manners.
}
-> END

=== hexed ===
{ nth % 3:
- 0:
    > That patch of sand looks like any other, until it closes.
- 1:
    > There is a green flash and a smell of burnt string. The rakers agree that it is not their job.
- 2:
    > "I want one of those," says the Emperor, "just inside the Senate door."
}
-> END

=== preserved ===
{ nth % 3:
- 0:
    > It has happened: everyone saw it. Then, with a small embarrassed cough, it has not.
- 1:
    > Death puts out a hand, checks the list again, and pretends to have been waving to someone else.
- 2:
    > The bookmakers had begun to pay out. They are now going along the rows, asking for it back.
}
-> END

=== toad ===
{ nth % 2:
- 0:
    > The world shoots upward, and your clothes come down on top of you. A fly goes past, and to your shame it looks wonderful.
- 1:
    > "Now that," says the Emperor, leaning right out of the box, "is the first thing today that I did not expect." You blink at him, one eye at a time.
}
-> END

=== last_enemy ===
{ nth % 3:
- 0:
    > One is left. It looks round for the others, and you watch it do the sum.
- 1:
    > The whole ring is stamping in time, and holding up one finger.
- 2:
    > "Is that all that we have?" the Emperor hisses. The keeper of the beasts has already left for the coast.
}
-> END

=== emperor_wounded ===
{ nth % 4:
- 0:
    > "That is treason," says the Emperor, looking at his sleeve. "Do it again, I wasn't ready."
- 1:
    > He touches the place, and studies his fingers. "They told me that it would be purple."
- 2:
    > Somebody in the stands cheers, and turns it into a cough. The cough spreads.
- 3:
    > "I pardon you," he pants. "No, I don't. Oh, your face!"
}
-> END

=== emperor_falls ===
{ nth % 2:
- 0:
    > "But I am in the next part," says the Emperor, and sits down in the sand. His wreath rolls on without him. Nobody has told the beasts.
- 1:
    > He goes over like a wardrobe. In the box, the court is quietly turning its cloaks inside out, but there is still fighting to do.
}
-> END

=== bored ===
{ nth % 5:
- 0:
    > A slow handclap starts in the gallery, and works its way down.
- 1:
    > The Emperor has turned his chair round, and is watching a wasp.
- 2:
    > The first cushion lands on the sand. The crowd is finding its range.
- 3:
    > A fight has broken out in the east stand, and is drawing a good house.
- 4:
    > "I could have you all walk about like this at home," the Emperor calls, "and save on sand."
}
-> END

=== mercy_refused ===
{ nth % 3:
- 0:
    > The Emperor puts out his thumb, level, and admires the ring on it. Then he turns it over to see the other side. "Oh, dear," he says. "Does that count?"
- 1:
    > "Mercy?" says the Emperor. "But you were just getting good." The thumb goes down, and he will not be asked twice.
- 2:
    > Half the ring waves its handkerchiefs for you. The Emperor counts them carefully, loses his place, and says no.
}
-> END

=== mercy ===
{ nth % 2:
- 0:
    > The handkerchiefs come out, tier above tier, until the whole ring looks like washing day. The Emperor can count. His thumb goes up as though it weighed a great deal.
    > They take everything but your shirt, and put you out by the door that they use for the bins. It has never been such a lovely evening.
- 1:
    > "Oh, let it live," says the Emperor. "It has such a funny way of standing."
    > You wake in a City gutter with empty pockets. A passer-by stops, looks twice, and asks you to sign his sausage paper.
}
-> END

=== victory ===
{ nth % 3:
- 0:
    > You turn to face the next one, and there is only sand. The noise comes down on you like a wall falling.
    > "I always said so," says the Emperor, tearing up a slip of paper. He throws you a purse, a little harder than he needs to.
- 1:
    > It is raining flowers, hats and small coins. The great gate, which has not been opened from this side in years, has to be oiled.
    > "You must come again," says the Emperor, through his teeth. You take his gold, and walk until you can no longer hear your name.
- 2:
    > The last of the dust settles, and you are what is left standing in it. The herald has to ask you how you spell yourself.
    > "Pay it, and point it at the countryside," the Emperor says, "before they think of putting it on the coins."
}
-> END

=== victory_mad ===
{ nth % 2:
- 0:
    > Nothing moves on the sand but a gilt wreath, wobbling to a stop against your foot. Forty thousand people wait to be told what they think.
    > You pick it up. It is lighter than it looks, and still warm. The herald clears his throat, and asks what you would like to be called.
- 1:
    > One by one the guards lay down their spears, like men putting down heavy shopping. Then the bells begin, all over the city.
    > Someone has dusted the purple chair. There is a dish of figs beside it, and the whole empire is waiting to see if you take one.
}
-> END

=== death ===
{ nth % 3:
- 0:
    > The sand is warmer than you expected, and quite soft. A long way up, a small cloud is leaving the city with nobody's permission.
    > "Is there another," the Emperor asks, "or is it lunch?"
- 1:
    > The crowd gets to its feet for you, and some of it is not just trying to beat the rush.
    > By evening the rakers have put the lines back. But someone has chalked your name on the gate, low down, and it is spelt right.
- 2:
    > You have thought of exactly what to do next, and it is a pity that nobody will see it.
    > The Emperor is silent for a moment. "I liked that one," he says. "Why does nobody tell me when I like them?"
}
-> END

=== called_off ===
{ nth % 2:
- 0:
    > The Emperor stands, so everyone stands. He leaves, so everyone leaves.
    > After a while a man with a bunch of keys comes out, and asks if you would mind, as he has to lock up.
- 1:
    > "I have seen more bloodshed at a christening," says the Emperor, "though that was my family." He waves a hand, and both gates open.
}
-> END
