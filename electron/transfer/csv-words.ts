import type { Language } from '@shared/core/terms';

const en = {
  fileName: 'history',
  headings: {
    profile: 'Profile',
    finished: 'Finished',
    game: 'Game',
    mode: 'Mode',
    opponent: 'Opponent',
    result: 'Result',
    myScore: 'Your score',
    theirScore: 'Their score',
    cardWon: 'Card won',
    cardLost: 'Card lost',
    assisted: 'Assisted',
    accuracy: 'Accuracy %',
  },
  terms: {
    regular: 'Regular',
    practice: 'Practice',
    daily: 'Daily challenge',
    win: 'Win',
    loss: 'Loss',
    tie: 'Tie',
    easy: 'Easy',
    normal: 'Normal',
    hard: 'Hard',
    master: 'Master',
    dealer: 'Dealer',
    yes: 'Yes',
    no: 'No',
  },
};

const es: typeof en = {
  fileName: 'historial',
  headings: {
    profile: 'Perfil',
    finished: 'Fecha',
    game: 'Juego',
    mode: 'Modo',
    opponent: 'Rival',
    result: 'Resultado',
    myScore: 'Tu puntuación',
    theirScore: 'Su puntuación',
    cardWon: 'Carta ganada',
    cardLost: 'Carta perdida',
    assisted: 'Con ayuda',
    accuracy: 'Precisión %',
  },
  terms: {
    regular: 'Oficial',
    practice: 'Práctica',
    daily: 'Desafío diario',
    win: 'Victoria',
    loss: 'Derrota',
    tie: 'Empate',
    easy: 'Fácil',
    normal: 'Normal',
    hard: 'Difícil',
    master: 'Maestro',
    dealer: 'Crupier',
    yes: 'Sí',
    no: 'No',
  },
};

export const CSV_WORDS: Readonly<Record<Language, typeof en>> = { en, es };
