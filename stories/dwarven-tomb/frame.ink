=== gathering ===
> Other peoples have martyrs who died for freedom, or for love. The dwarves have four hundred who died over things like the correct way to stack plates, and they are very proud of every one.
> Lately their king has been sighing in his tomb, so heavily that it puts out candles in the village. You have been offered eleven shillings to make it stop.
Have each player say their character's name and title aloud, and what they mean to do with their share. Promise them that some of them will die, and that it takes one tap to get over it.
-> DONE

=== victory ===
> You leave through the gift shop. Down in the village every candle is burning straight up, and people are seeing the state of their ceilings for the first time in years.
> They pay you ten shillings. It was definitely eleven. You feel something small and hard and permanent settle in your chest, and you think: I could die on this hill.
Read out the roll of the fallen. Ask each survivor whether they let the shilling go.
-> DONE

=== defeat ===
> The tomb knows what to do with people like you. By morning you each have a niche, a candle and a small brass plate, which says that you gave everything for a share of eleven shillings.
> The other martyrs think that this is rather a lot, and that you are showing off. The gift shop has you on a tea towel by spring.
Ask each player what their brass plate gets wrong. The village is already pinning up a new notice, for twelve.
-> DONE
