import { ref } from 'vue';
import { USUAL_DECKS, type Decks } from '@shared/blackjack/casino/model';

/** One choice for the casino's door and the trainer, so that the shoe that was drilled is the one that is dealt. */
export const chosenDecks = ref<Decks>(USUAL_DECKS);
