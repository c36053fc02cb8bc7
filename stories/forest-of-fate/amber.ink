INCLUDE rules.ink
-> p910

=== p910 ===
> The path enters a cliff of amber, lit by a sunset a thousand years old. Two armies hang there in the instant of meeting, and nearer the path hang travellers, in later clothes. High among the banners a queen reaches for her son. There is an arrow one inch from his throat.
She begged that the moment go no further, and the pines wept until it was so. Everyone inside is awake. The boy cannot be saved, and must not die in the telling. Read slowly, and leave silences.
{ side:
- north:
    > This face is crazed white by frost, and holds only riderless horses. One crack runs right through, a hand wide, and the slab beside it ticks in the wind. Higher up, flakes come tinkling from a second seam.
    Force is best: the slab is loose, and there is nobody here to be harmed by moving it. Care can work: the high seam is wide enough, but rotten. The horses tempt wits, but they are bolting, and show nothing of the battle.
    Warrior notices: That slab is free on three sides, and there is no man in it to be hurt. It only wants a back and two legs.
    Thief notices: The upper seam would just take a body. Every hold in it is sugar, and would have to be tried first.
    Sorcerer notices: Those horses are bolting every way at once. There is no plan of battle to be read from them.
- east:
    > The way is broad, and barred only by a few crossed spears, thin with age. The knuckles on them are still white. At the feet of her guard lie a pole wound in old silk, and a captain's slate, covered in arrows.
    Style is best: the pole is their standard, and they will lift their spears for anyone who bears it worthily. Wits can work: the slate has half the plan of battle. The thin spears tempt force, but living men are holding them.
    Bard notices: Every eye in her guard has turned to that silk. It is their standard, and they cannot bear to see it on the ground.
    Sorcerer notices: The slate is the order of battle, with the gaps between the companies marked. It gives only her side.
    Shaman notices: Those spearmen are awake, and the amber is one flesh with them. Break any of it here, and it will run to her.
- south:
    > One plain passage runs under the volley. The arrows hang across it by golden threads. A leaf drifts in and brushes one, and that arrow finishes its flight. Nearby a battering ram lies at a gate.
    Care is best: the way is obvious, and everything in it is hanging by a thread. Force can work: the battering ram had all but opened the gate. A herald's walk tempts style, but a raised voice would shake the threads.
    Ranger notices: A wren nests down that passage. She goes in and out on foot, slowly, and has never touched a thread.
    Warrior notices: That gate was one blow from giving when the amber came. The wall above is resting on it, though.
    Bard notices: The threads shiver when we talk, and nobody on this side is facing us. It is no place for a speech.
- west:
    > A dozen lanes lie open between the riders, and you could tiptoe down any of them. A trumpeter holds out a white pennon to nobody. The amber is warm. A hoof that was level with your eyes is level with your chin.
    Wits is best: the charge is still creeping, slowly enough to be foretold, and one lane will stay open. Style can work: the riders might rein in for a flag of parley. The lanes tempt care, but they close on anyone slow.
    Ranger notices: Every horse is moving, each on its own line and at one steady pace. It could be reckoned which lane they will miss.
    Shaman notices: The riders do not want to arrive. They would haul on their reins for anyone who looked like a reason to stop.
    Thief notices: The traveller in the third lane is on tiptoe, and never touched a thing. It closed on him all the same.
}
Warrior notices: Some of those travellers were better fighters than I am. One swung an axe at sound amber, and is still swinging it.
Ranger notices: The pines above are still weeping, and the resin is fresh. I count thirty travellers in it, and three sets of tracks beyond.
Thief notices: One inch is room for something, if it folded small and had plenty of knots in it. A net would go.
Shaman notices: She begged that the moment go no further. She will bury anyone who tells her that it has.
Sorcerer notices: The whole hill is one spell, and it all rests on that inch. It has no strength to spare for being gentle with us.
Bard notices: One of those travellers is in the middle of a splendid speech. He had no flag, and nobody's colours.
{
- written("freedom"):
    > After the traffic of Little Dawdling, which you crossed so nicely, you have an eye for slow things. You can almost see where each lance is going.
    ~ one_easier("wits")
- written("holdup"):
    > Your boots are still slick from your accident in Little Dawdling. On the first yard of amber, one of them slides an inch by itself.
    ~ one_harder("care")
}
{
- written("stray"):
    > The stray shadow from the tannery slips off your heels and into the sunset. It runs along the ranks, looking up into face after face, and comes slowly back.
- written("paring"):
    > In this level light everyone can see what the tanners did to your shadow. It is a sorry thing to walk behind a herald, and the armies have noticed.
    ~ one_harder("style")
}
{ quest == "tourney":
    > The hamper creaks. The queen's eye has moved to it: seven years of quiet days, and she would have settled for one.
}
+ [Disturb nothing # skill: care]
    { side == south: -> p911 }
    { side == north: -> p912 | -> p913 }
+ [Open a way through # skill: force]
    { side == north: -> p917 }
    { side == south: -> p918 | -> p919 }
+ [Foresee how the battle falls # skill: wits]
    { side == west: -> p923 }
    { side == east: -> p924 | -> p925 }
+ [Go through as a herald # skill: style]
    { side == east: -> p929 }
    { side == west: -> p930 | -> p931 }
+ [Hang it before the arrow # item: net]
    -> p935

=== p911 ===
> You go in among the arrows, stooping and turning, and not a thread trembles. The way narrows as it climbs. It brings you out between the queen and the boy, where the amber is as thin as a leaf, and the warmth of one breath would set the last arrow free.
-> by_rank("best", -> p914, -> p915, -> p916)

=== p912 ===
> You climb to the upper seam and go in on your side, trying each hold, and putting back the flakes that come away. It winds up over the horses. It brings you out between the queen and the boy, where the amber is as thin as a leaf, and one warm breath would set the arrow free.
-> by_rank("second", -> p914, -> p915, -> p916)

=== p913 ===
> You go softly, but the low ways shut one after another, and you are driven up and up through the seams. The last of them leads between the queen and the boy. The amber there is as thin as a leaf, and the warmth of one breath would set the arrow free.
-> by_rank("poor", -> p914, -> p915, -> p916)

=== p914 ===
> You pass beneath her arm with no more stir than a shadow. From there you can see what she cannot: he is not afraid. He has only just caught sight of her, and is beginning to smile. You leave him all the time in the world. A bead of the gold has set on your cuff.
~ earn("focused")
~ write_down("bead")
-> END

=== p915 ===
> You pass with your sleeve across your mouth, and a bead of amber sets on the cuff. On the far side you make yourself look back and measure. It is still an inch.
~ safe()
~ write_down("bead")
-> END

=== p916 ===
> Your lungs fail you. The arrow stirs, and you do the only thing there is, and put your hand in front of it until the amber sets. Then you pull the hand free. It is half an inch now, and the hour is leaking from the place. You go down the hill by the steepest way, at a run.
~ suffer("reckless")
~ write_down("leak")
-> END

=== p917 ===
> You set your back in the crack and your feet against the slab, and it yields with a sound like a lake in winter. You are deep in the gap when the hill shifts. The whole hour leans down, horses and banners and sunset, and comes to rest on your shoulders.
-> by_rank("best", -> p920, -> p921, -> p922)

=== p918 ===
> You take up the ram, and strike the blow that has been owing for a thousand years. The gate goes in. You are under the arch when you learn what it was holding up, and the whole hour, horses and banners and sunset, comes to rest on your shoulders.
-> by_rank("second", -> p920, -> p921, -> p922)

=== p919 ===
> You strike at the living amber, and a split runs up toward the queen. Out of it comes one syllable of a name. You throw yourself into the breach to stop it spreading, and the whole hour, horses and banners and sunset, comes to rest on your shoulders.
-> by_rank("folly", -> p920, -> p921, -> p922)

=== p920 ===
> You stand up under it. For the space of ten heartbeats you bear what she has borne for a thousand years, and far above you her shoulders ease. Then the gold runs in and takes the load again, and you walk out into the night with a bead of it in your fist.
~ earn("mighty")
~ write_down("bead")
-> END

=== p921 ===
> You hold it on one knee until fresh resin wells into the break, and creep out with a bead of it in your hair. The print of your two hands stays in the amber, and will be there when the forest is gone.
~ safe()
~ write_down("bead")
-> END

=== p922 ===
> It bows you to the ground, and you hear your own ribs. What saves you is a soldier's shield, raised long ago over a friend, which takes the weight at the last. You drag yourself out from under it, spent, and never see his face. Behind you a thread of gold is running away downhill.
~ suffer("weakened")
~ write_down("leak")
-> END

=== p923 ===
> You follow each lance to the end of its stroke, and walk where nothing will be. The charge closes behind you as slowly as a flower. At the centre, with the gold rising round your knees, one last gap must be chosen, and it depends on who was going to win.
-> by_rank("best", -> p926, -> p927, -> p928)

=== p924 ===
> You learn the captain's slate, and go in by the gap that he left for his reserves. It serves as far as his own front rank. Beyond that he knew no more than you. At the centre, with the gold rising round your knees, one last gap must be chosen, and it depends on who was going to win.
-> by_rank("second", -> p926, -> p927, -> p928)

=== p925 ===
> You study the lines of battle, but nothing on this side moves enough to show its purpose. You guess, and the seam seals behind you. At the centre, with the gold rising round your knees, one last gap must be chosen, and it depends on who was going to win.
-> by_rank("poor", -> p926, -> p927, -> p928)

=== p926 ===
> Nobody was. Far at the back, very small, a rider is coming with a green bough, and the peace already signed. You walk out down the road that the ranks would have opened for him, and a bead of amber drops from the bough into your hand. He was late by about a minute.
~ earn("sharp")
~ write_down("bead")
-> END

=== p927 ===
> You look at the old soldiers on both sides, and see that they are all leaning the same way. You go where they would have run. It brings you out under the stars, with a bead of amber in your boot.
~ safe()
~ write_down("bead")
-> END

=== p928 ===
> You choose the side with the braver faces, and a lance goes into your shoulder, and takes all night about it. You get out by a split that does not close. It seems to be the same evening, and you keep asking whether there is news of the boy.
~ suffer("confused")
~ write_down("leak")
-> END

=== p929 ===
> You lift the standard, and the old silk opens. With a sound like a glacier, the spears begin to rise. You walk the length of the host and halt beneath the queen. Ten thousand men, who have heard nothing for a thousand years, are waiting for you to speak.
-> by_rank("best", -> p932, -> p933, -> p934)

=== p930 ===
> You draw the white pennon from the trumpeter's hand and walk into the charge, crying, "Parley!" On either side, by a hair, the reins begin to tighten. It may not last. You halt beneath the queen, and ten thousand men are waiting for you to speak.
-> by_rank("second", -> p932, -> p933, -> p934)

=== p931 ===
> You stride in empty-handed, crying, "Way for a herald!" You have no colours, and the amber gives grudgingly, dragging at every step. But the word has carried. Beneath the queen you halt, and ten thousand men are waiting for you to speak.
-> by_rank("folly", -> p932, -> p933, -> p934)

=== p932 ===
> "The day is not lost," you cry. "The prince lives. Hold!" And through the whole golden hill, from rank to rank and on both sides, there goes one deep note. They are cheering. It shakes down a bead of amber, and the light of that is on you still when you come out.
~ earn("dashing")
~ write_down("bead")
-> END

=== p933 ===
> No words are large enough, so you kneel to her, and then to the enemy. It is accepted. One bead of amber falls from her cheek into your hand, and you go down the open way with your head bare.
~ safe()
~ write_down("bead")
-> END

=== p934 ===
> You tell them that it is long over, and they may rest. It is the one thing that she cannot allow. The amber comes down scalding, and sweeps you out on the far side with your hair and clothes matted in her tears. They run on past you, down into the forest.
~ suffer("dishevelled")
~ write_down("leak")
-> END

=== p935 ===
> You climb to the boy and press the net, fold upon fold, into that one inch. The amber takes it in. It may not be enough, and she will never dare to find out. But she has had nothing to hope for until now, and the whole hill opens to let you by. She weeps one bead of amber, and you keep it.
~ safe()
~ write_down("bead")
-> END

=== epitaph ===
> Within sight of the amber cliff, time stopped for {fallen}. The pines wept over the place, and it is always a little before sunset there, with nothing yet gone wrong.
-> END

=== afterword ===
{
- written("stray") and written("bead"):
    > The stray shadow from the tannery left one of its hands in the amber, between the arrow and the boy. It is no thicker than a shadow, but the queen has been seen to blink.
- written("paring") and written("leak"):
    > Three tanners followed the scent of your shadow to the amber cliff, and got in by the leak, after ten thousand long shadows. They are there now, stooping, with their knives an inch from the ground.
- written("stray"):
    > The stray shadow from the tannery goes back to the amber cliff whenever it has been dreaming of knives. In that sunset it is forty feet long, and afraid of nothing.
- written("paring"):
    > A tanner came to the amber cliff, wearing what he had cut from you. He saw all those long shadows, out of reach, and has not been able to leave.
- written("freedom"):
    > Little Dawdling heard from your example that travel was possible, and has got up an excursion to the battle in the amber. It is thought too exciting for children.
- written("holdup"):
    > The slime that you tracked from Little Dawdling led one young snail to the amber cliff. It is climbing towards the arrow, and the queen thinks that it may be in time.
}
-> END
