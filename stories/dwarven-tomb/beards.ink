=== enter ===
> Here hang the beards of the martyrs, each above a little card. Nobody has told them. They have grown out of their cases, down the walls and across the floor, and the far door is a dimple in the hair.
> The nearest card says: SAINT HROLF, WHO WOULD NOT MOVE HIS BAG OFF THE SEAT. His beard lifts one end, and sniffs your chin.
The beards are lonely, and want a face. Any face will do, and having a beard already only makes it a challenge. Everyone wades across once. Whisper this room like a museum guide.
Whoever is caught keeps the beard, and with it one of its opinions. Ask the player which.
-> DONE

=== dodged ===
> You find a parting, and follow it.
> A red one coils to spring, and you show it your nail scissors.
> You cross on the moustaches, which are waxed and take your weight.
-> DONE

=== sprung ===
> Something warm hooks itself over both your ears and sighs. You have sudden strong views on gravy.
> You go under, and come up with a plait down to your knees and someone else's breakfast in it.
> It is on before you can scream. The worst of it is that it suits you.
-> DONE

=== death ===
> The hair closes over you. After a while a little card comes up, with your name on it, spelt nearly right.
-> DONE

=== passed ===
> You haul the door shut on a last few wistful inches. For the rest of your lives, however short, you will be finding these in your food.
-> DONE

=== plait_works ===
> Left over middle, right over middle. A low purr fills the gallery, and the whole floor rolls over to have its underside done.
-> DONE

=== plait_fails ===
> You have plaited Saint Hrolf to the man who asked him about the bag.
-> DONE

=== flatter_works ===
> There is a terrible hush. Then four hundred beards turn on one another, and you stroll out beneath the biggest tangle in history.
-> DONE

=== flatter_fails ===
> Each of them takes it that you meant itself, and comes to thank you.
-> DONE
