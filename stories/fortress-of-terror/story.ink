// The rules go straight to a knot, and set these first.
VAR chapter = "garden"
VAR relics = 0
VAR stones = 0
VAR monsters = 0
VAR crosses = 0

-> garden

=== tutorial ===
> Before Felwort sends anyone to Bram, it sends them to your aunt. She has undermined her own kitchen garden for the purpose, and put a glass fishing float among the leeks to stand for the Orb.
> "Fetch it and come out by a gate," she says. "And don't go back the way you came. There won't be one."
-> END

=== tutorial_won ===
> You hand over the float. Your aunt looks past you at what used to be her garden, and is quiet for a while.
> "Well, it needed digging," she says. "The real one is colder. Take gloves."
-> END

=== practice_won ===
> You are through, and the last of the floor goes down behind you with a sound like a dropped tray.
> Then you wake in your own bed in Felwort, with the whole route by heart. Perhaps it will look the same on the night.
-> END

=== garden ===
> It has not rained in Felwort since Bram lit the fire at the top of his tower. The millpond is a footpath now. When the village drew straws, yours was the only one that had not gone to dust.
> So here you are, over his wall and in the middle of his garden. He keeps the Orb of Ice out here because he cannot bear it in the house, and he moves it every hour. Far above you, a shutter opens.
-> END

=== crypt ===
> The Orb is so cold that it hums. You wrap it in your shirt, and follow the hedge to a door that the ivy has been told to leave alone.
{ relics:
- 0:
    > You have nothing else to show for the garden but wet knees.
- 1:
    > Your one find from the garden has begun to feel warm again.
- else:
    > Your finds from the garden clink on the steps, and are warm again by the bottom.
}
> Down here lie the people who knew Bram before he was anybody. What they knew is cut into twelve stones, four locks wait to hear it, and he has started on the stones with a hammer.
-> END

=== tower ===
> The fourth lock hears you out, sighs, and lets go.
{ stones >= 8:
    > You know nearly everything about Bram now, including what his mother called him. It is hard to stay properly afraid.
- else:
    > You know a few things about Bram now. He was a charcoal burner's boy, and he was always cold.
}
> Above you are three floors of his household, and they have been kept hungry. Somewhere on each hangs a key. Through the ceilings you can hear him dragging furniture about, getting the top room ready.
-> END

=== chamber ===
> Three keys, three turns, and the heat comes down the stairs to meet you.
{
- monsters == 0:
    > Behind you the whole household is still on its feet, and he draws on every one of them.
- monsters >= 6:
    > He whistles for his household. You let him listen to how quiet it is.
- else:
    > He whistles for his household, and frowns at how few of them answer.
}
> Bram is a small man in a great many coats, and he is never where you last looked. The floor is already burning in patches. Keep moving, get close, and let the Orb do the talking.
-> END

=== victory ===
> The Orb touches him, and the fire goes out like a held breath. What is left is a heap of coats, and inside it an old man, asking if somebody could shut the door.
> It starts to rain before you reach the bottom of the hill.
-> END

=== title_useless ===
> You arrive in Felwort on a borrowed wheelbarrow, with no eyebrows. The village feels that it would probably have rained anyway, and that you might have warned it about the washing.
-> END

=== title_useful ===
> Felwort thanks you warmly, and wonders whether, since you are good with heights, you might look at the chapel gutter.
-> END

=== title_hopeful ===
> People stop you in the lane to say that you will go far. One or two offer to help you pack.
-> END

=== title_popular ===
> You do not pay for a drink until the following spring. The children play Bram-and-you in the puddles, and only sometimes fight over who gets to be Bram.
-> END

=== title_respectable ===
> You are given a pew with a door on it, and asked to judge the marrows. Mothers who used to count the spoons after your visits now mention their unmarried children.
-> END

=== title_revered ===
> Hats come off as you pass, even in the rain, which is constant. Your old boots are kept in the chapel, and are said to be good for warts.
-> END

=== title_famous ===
> There is a ballad, with forty verses, in which you are a foot taller. Strangers walk three days to look at your gate, and your aunt sells them tea.
-> END

=== title_champion ===
> Felwort rings its one bell until the rope breaks, and then passes the bell round to be hit with ladles. Every child born that year is given your name, and so is the river, now that there is one.
-> END

=== lost_terror ===
{ chapter:
- "garden":
    > You have been in the garden too long, and it has noticed. Every leaf turns to face you at once.
- "crypt":
    > The dead have been very patient, but now they all begin to tell you about it together.
- else:
    > The footsteps overhead stop. Then they start again, on the stairs, coming down.
}
> Your legs make the decision without you. They do not stop until Felwort, where somebody is already cutting fresh straws.
-> END

=== lost_trapped ===
> You look north, and east, and south, and west, and admire the thoroughness with which you have done this.
> In the morning somebody fetches a plank, and you are walked across it to the kitchens. There are a great many pans.
-> END

=== lost_no_orb ===
> The gate clicks shut behind you, and you take a deep breath of free air. Your hands are pleasantly warm.
> It takes you about six paces to work out why.
-> END

=== lost_monster ===
> You come round the corner at a run, with your weapon in entirely the wrong hand.
> It has been a long time between meals in the tower, and they do not stand on ceremony.
-> END

=== lost_no_keys ===
> The door at the top of the stairs has three keyholes. You go through your pockets twice, while the steps drop away behind you one by one.
> In the end you knock. It is the first time that anyone has heard Bram laugh.
-> END

=== lost_burnt ===
> You stand still for a moment too long, only to think, and the heat leans on you like a wall.
> The Orb rolls out of your shirt and across the floor. Bram stops it with his foot, shudders, and rings for someone to put it back in the garden.
-> END

=== lost_cornered ===
> There is one flagstone left, and you are on it. Bram strolls round the edge of the hole that you have made of his bedroom.
> "I can wait," he says, and puts on another coat.
-> END

=== lost_conceded ===
> You know a lost cause when you have made one. There is a drain, and it is only slightly narrower than you are.
> Felwort asks no questions. Next week the straws are drawn again, and you notice that you are hoping for the short one.
-> END
