INCLUDE rules.ink
-> p739

=== p739 ===
> The path crosses a lawn, with a sundial and daisies. A mole in a walnut helmet surfaces to read you the communiqué. Four inches down, the Loam and the Clay are in the ninth spring of total war. The whole front is mined. Losses among neutrals have been light, and chiefly ankles.
Read every line as a bulletin from the front: level, clipped and grave. The dead are real to them. Nobody here knows that they are small.
{ side:
- north:
    > Northern sector. Last night an apple fell by the far wall, and both armies sprang every mine near it, after a short delay for orders. Windfalls lie thick about your feet. A stone bench stands idle.
    Guile is best: they are blind and aim at thuds, so thrown apples will make a phantom army. Speed can work: no mine is sprung without orders. The bench tempts force, but the ground is full of sappers.
    Thief notices: They are all stone blind. They aim at thuds, and cannot tell an apple from a boot.
    Bard notices: Every order is passed down the line and repeated back. From thud to bang is a slow count of three.
    Warrior notices: The ground by that bench is packed with sappers. Anything heavy would be undermined in its first few yards.
- east:
    > Eastern sector. Fir cones lie handy, and so does a fallen gatepost. Sixty molehills, some topped with pebbles. A blackbird feeds beside one pebble, hops on to a pair, and is posted missing.
    Wits is best: the pebbles are the sappers' code, and the blackbird has given you the key. Force can work: the mines are shallow, and the gatepost will roll. The cones tempt guile, but nobody here answers a thud.
    Sorcerer notices: The pebbles come in ones and twos, never threes, and each has been placed. Somebody needs to remember which hill is which.
    Warrior notices: These mines are shallow, and meant for blackbirds. That gatepost is round, and would hardly feel them.
    Ranger notices: A dozen cones have dropped on this turf since dusk, and not one has drawn fire.
- south:
    > Southern sector. A plan of the mines has been captured, in ninety sheets. Stretcher parties of both sides are out, glancing at a dandelion clock. Five seeds remain. Rumours of a flank attack are denied.
    Speed is best: there is a truce until the last seed goes. Guile can work: both sides are ready to believe in a flank attack. The plan tempts wits, but there is no time for ninety sheets.
    Ranger notices: Nobody fires while that dandelion has a seed on it. In this wind, that is about as long as the lawn is wide.
    Shaman notices: Both armies are sick with dread of the left-hand border. A rustle there would draw off nearly all of them.
    Sorcerer notices: The ninety sheets are not numbered, and the first that you pick up is from the spring before last.
- west:
    > Western sector. Both armies have withdrawn, and the turf lies open to the gravel. The daisies are wilting in rows. Relics of the last war include a trench, a monument and an iron roller.
    Force is best: the tunnels are empty, and the roller, once freed, will spring every mine ahead of you. Wits can work: the daisies wilt above the galleries. The open turf tempts speed, but these mines need nobody to fire them.
    Bard notices: The monument has a verse on it, about the Day of the Roller, when not a mine was left from hedge to hedge.
    Shaman notices: The daisies droop wherever their roots hang in a tunnel. The whole front is drawn on the lawn, faintly.
    Thief notices: That empty turf is strung with horsehair, at the height of a running ankle. They left everything set.
}
Warrior notices: Both armies are superbly drilled, and armed with pins. You would have to fall right in to come to much harm.
Ranger notices: A hare tried running this lawn when nobody had agreed to it. Its tracks go on afterwards, on three legs.
Thief notices: Anyone who stands about thinking gets arrested by Intelligence. They seem to be let go if they have something to tell.
Shaman notices: Every mole here is tired to death of it. They go on because they believe that this lawn is the world.
Sorcerer notices: The communiqué gives the size of the earth as thirty yards by twenty. Nobody has ever shown them a chart of anywhere else.
Bard notices: There is one song that both sides sing. It is about uniting against anyone who drags furniture over the lawn.
{
- written("friend"):
    > The sentry of Aumery has passed you as a friend. Both empires revere him as the senior service. Intelligence is instructed to answer your questions.
    ~ one_easier("wits")
- written("foe"):
    > The alarm raised by the sentry of Aumery has been picked up here. Your tread has been circulated to all listening posts, with a warning against tricks.
    ~ one_harder("guile")
}
{
- written("sheaf"):
    > Since you put the king in the peat to sleep, the water under the lawn has dropped one inch. Both empires have claimed the inch.
- written("seep"):
    > You left the king in the peat grieving, and his black water has reached the lower galleries. The turf sucks at the boot. The going is officially heavy.
    ~ one_harder("speed")
}
{ quest == "surveyor":
    > Your letter to Edwin has been examined by the censor. He is blind, but has had to sit down. It is passed without cuts.
}
+ [Flatten a road # skill: force]
    { side == west: -> p740 }
    { side == east: -> p741 | -> p742 }
+ [Stage a diversion # skill: guile]
    { side == north: -> p746 }
    { side == south: -> p747 | -> p748 }
+ [Make a dash for it # skill: speed]
    { side == south: -> p752 }
    { side == north: -> p753 | -> p754 }
+ [Study the lie of the front # skill: wits]
    { side == east: -> p758 }
    { side == west: -> p759 | -> p760 }
+ [Brief both high commands # item: map]
    -> p764

=== p740 ===
> You put your back to the roller and it tears free. Mines go up ahead of it in line, at no cost in lives. At the sundial it drops into an old crater, and both empires send engineers to sink it. Half a ton of iron begins to lean your way.
-> by_rank("best", -> p743, -> p744, -> p745)

=== p741 ===
> You get the gatepost rolling, and the mines pop under it, singly and in pairs. At the sundial it meets something laid for a badger. One end goes down, the other goes up, and a quarter of a ton of granite begins to lean your way.
-> by_rank("second", -> p743, -> p744, -> p745)

=== p742 ===
> You drag a stone bench on to the lawn and drive it ahead of you. The act is condemned by both empires, who open their first joint operation. At the sundial the ground is cut from under it. The whole weight rears up, and begins to lean your way.
-> by_rank("folly", -> p743, -> p744, -> p745)

=== p743 ===
> You get beneath it, straighten your knees, and carry it to the far gravel. Both general staffs feel each step through the ceiling. You are recognised as a third great power, and all fighting is halted while this is thought about.
~ earn("mighty")
~ write_down("ceasefire")
-> END

=== p744 ===
> You hold it for six seconds and throw it clear to the left, where it sets off a magazine. You leave round the edge of the crater. Both sides announce that you have been repulsed.
~ safe()
~ write_down("crater")
-> END

=== p745 ===
> The position cannot be held. It drives you through the roof of a magazine. You lie in the crater until a burial party digs you out and finds that it is not needed. You are evacuated to the far border, and classed as fit for light duties only.
~ suffer("weakened")
~ write_down("crater")
-> END

=== p746 ===
> You bowl apples down the left flank, in step. The Clay reports a division on the march and commits its reserves. You are two thirds across, on the right, when one old listener asks for silence. He is directly under your heel.
-> by_rank("best", -> p749, -> p750, -> p751)

=== p747 ===
> You trail a stick along the left-hand border, throw it, and tiptoe right. The rumour is confirmed. Both armies drop their stretchers and march to meet it. You are two thirds across when one old listener asks for silence. He is directly under your heel.
-> by_rank("second", -> p749, -> p750, -> p751)

=== p748 ===
> You drum on the turf with a stick, and tiptoe off the other way. Headquarters has met this ruse before, in blackbirds, and only half the garrison is drawn. Two thirds across, one old listener asks for silence. He is directly under your heel.
-> by_rank("poor", -> p749, -> p750, -> p751)

=== p749 ===
> You patter your fingers on the grass, lightly at first, then all over. He reports heavy rain. Operations are suspended along the whole front, and the official history will state that you were never there.
~ earn("sly")
~ write_down("ceasefire")
-> END

=== p750 ===
> You stand on one leg until he enters you as a shrub. The shrub is later reported to have withdrawn. He is relieved of his post, protesting, and the guns are silent pending an inquiry.
~ safe()
~ write_down("ceasefire")
-> END

=== p751 ===
> Your stomach rumbles. He gives the bearing and the depth, and the Fourth Lancers come up through the sole of your boot, followed by a mine. You crawl out of the crater with your position being called from every hole.
~ suffer("exposed")
~ write_down("crater")
-> END

=== p752 ===
> You go over the top with four seeds left. Stretcher parties flatten themselves as you pass. The last seed lifts when you are ten yards from the gravel, hostilities resume on the instant, and the lawn starts falling in behind you.
-> by_rank("best", -> p755, -> p756, -> p757)

=== p753 ===
> You go over the top without notice. Your first step is reported, considered and fired upon, by which time you are taking your fourth. Ten yards from the gravel, a junior officer acts on his own initiative, and the lawn starts falling in behind you.
-> by_rank("second", -> p755, -> p756, -> p757)

=== p754 ===
> You go over the top against prepared positions. The first stride is heard at both headquarters, and the second finds a trench. You are up again, ten yards from the gravel, when the order is given and the lawn starts falling in behind you.
-> by_rank("folly", -> p755, -> p756, -> p757)

=== p755 ===
> Each mine is sprung exactly where you were. You overtake the runner carrying word of your advance, pick him up, and set him down at his destination. The only dispatch of the war to arrive early causes such alarm that a ceasefire is called.
~ earn("energetic")
~ write_down("ceasefire")
-> END

=== p756 ===
> You reach the gravel at full length, as the last yard of turf goes down. Losses are given as one bootlace. The crater is claimed by both sides.
~ safe()
~ write_down("crater")
-> END

=== p757 ===
> The collapse overtakes you at the border. You go into the crater to the armpits, with one knee turned the wrong way, and fighting continues in your clothing until nightfall. You leave the theatre carrying two stone of wet clay.
~ suffer("sluggish")
~ write_down("crater")
-> END

=== p758 ===
> Two pebbles, a live mine. One, a dummy. None, a hospital. You advance by the dummies as far as the sundial, where the pebbles stop and you are detained by Intelligence. The colonel wishes to know where the enemy will strike next.
-> by_rank("best", -> p761, -> p762, -> p763)

=== p759 ===
> You take the wilted daisies for galleries, and walk between the rows. They all lead one way. At the sundial you find the headquarters to which everyone withdrew, and are detained by Intelligence. The colonel wishes to know where the enemy will strike next.
-> by_rank("second", -> p761, -> p762, -> p763)

=== p760 ===
> The ground here gives little away. You reason from the drainage, and blunder on to the roof of a command post, where you are detained by Intelligence. The colonel takes you for a spy. He wishes to know where the enemy will strike next.
-> by_rank("poor", -> p761, -> p762, -> p763)

=== p761 ===
> You show him, from the wilting of the daisies, that the enemy is already beneath his depot. It is cleared with minutes to spare, and the offensive is called off. You leave under escort with the nation's thanks, and all the captured hazelnuts you can carry.
~ find("rations")
~ write_down("ceasefire")
-> END

=== p762 ===
> You advise him that the attack will come from below. This agrees with his own information. Both sides stop fighting to listen downwards, and you are walked out along a drain.
~ safe()
~ write_down("ceasefire")
-> END

=== p763 ===
> You name the rose bed. He has you stand somewhere safe while he sends his army there, and the attack comes where you are standing. The crater is the largest of the war. You are recovered beyond the hedge, bleeding from one ear and asking who won.
~ suffer("confused")
~ write_down("crater")
-> END

=== p764 ===
> The two emperors walk across your map, from edge to edge, and ask to be shown the lawn. You explain that it is too small to appear. The armistice is signed within the hour, on the back, and they keep it for the archives.
~ safe()
~ write_down("ceasefire")
-> END

=== epitaph ===
> At the edge of the moles' lawn, the Loam and the Clay dug side by side for three nights to bury {fallen}. It is the highest hill in either empire, and it has never been mined.
-> END

=== afterword ===
{
- written("friend") and written("ceasefire"):
    > The quiet on the moles' lawn held, and the sentry of Aumery was asked to draw the border. He laid his pike on the grass. Both empires thought it very straight.
- written("seep") and written("crater"):
    > The king's black water filled the crater on the moles' lawn. The Loam and the Clay have each laid down a navy.
- written("sheaf") and written("ceasefire"):
    > While the guns were silent, barley from the sleeping king's bog rooted all through the moles' galleries. The tenth spring of the war was put off for the harvest.
- written("foe"):
    > On the word of the sentry of Aumery, both empires of the lawn keep a watch for your return. It is the only thing that they do together.
- written("friend"):
    > The moles voted the sentry of Aumery a medal. He found it on his step, took it for a lentil, and was glad of it.
- written("seep"):
    > The grieving king's water took the lowest galleries of the lawn. A Clay mole was seen carrying out Loam children. Both sides have denied it.
- written("sheaf"):
    > The moles sank a shaft as far as the bog, and came upon the king asleep. They filled it in softly, and it appears in no communiqué.
}
-> END
