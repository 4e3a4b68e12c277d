const T: any = { info: '' };
import { forgetSolutions, readerFor } from '@shared/battle/brain/equilibrium/solve';
import { handsOf } from '@shared/battle/brain/equilibrium/placing';
import { master, masterAsRival } from '@shared/battle/brain/master';
import { hard } from '@shared/battle/brain/lookahead';
import { normal } from '@shared/battle/brain/rules-of-thumb';
import { attackSharesAgainst } from '@shared/battle/brain/reply/best-reply';
import { placementsOf } from '@shared/battle/brain/model/position';
import { OPENING_STAGES, clashTables } from '@shared/battle/brain/model/stage';
import { Random } from '@shared/core/random';
import { seedFromText } from '@shared/core/seed';
import { lineupMix, attackMix } from '@shared/battle/brain';
import { randomDeck, playBattle } from './ladder/battles';
import { sureShare } from './ladder/best-reply';
import { plainOdds } from './think/blackjack-plain';
import { FULL_PILE, pileOf, pileWithout } from '@shared/blackjack/cards';
const cpu = () => {
  const u = process.cpuUsage();
  return (u.user + u.system) / 1000;
};
const ref = () => {
  const c = cpu();
  plainOdds({ player: [1, 1], up: 2, unseen: pileWithout(FULL_PILE, [1, 1, 2]), discards: pileOf([]) });
  return cpu() - c;
};
const pick = (r: Random, ch: number[]) => r.pickByChance(ch.map((chance, i) => ({ chance, i }))).i;
const memo = new Map<string, any>();
const cached = (k: string, f: () => any) => {
  if (!memo.has(k)) memo.set(k, f());
  return memo.get(k);
};
// master holds decks[0]; expected share over sampled lineups
function versus(name: string, decks: any, lvl: any, N: number, effort: number) {
  const flip = [decks[1], decks[0]] as any,
    tb = clashTables(decks),
    r = new Random(seedFromText('v'));
  const hs = handsOf(decks[1]),
    theirs = cached(name + 'L', () =>
      Array.from({ length: 40 }, () => {
        const o = placementsOf(r.pick(hs));
        return o[pick(r, lvl.lineupChances(flip, o, 0.5))];
      }),
    );
  const range = new Map<string, any>();
  const mh = handsOf(decks[0]);
  for (const h of mh) {
    const o = placementsOf(h);
    master.lineupChances(decks, o, effort).forEach((c, i) => {
      if (c > 0) {
        const e = range.get(o[i].join()) ?? { p: o[i], c: 0 };
        e.c += c / mh.length;
        range.set(o[i].join(), e);
      }
    });
  }
  const own = new Map();
  function go(a: any, b: any, st: any, fs: any, steps: any[], fsteps: any[], key: string): number {
    if (!st.moves.length) return st.share;
    let mix;
    if (st.moves.length === 1) mix = [1];
    else if (st.mover === 0) {
      mix = own.get(a + key);
      if (!mix) own.set(a + key, (mix = master.attackChances({ decks, lineup: a, steps, stage: st }, effort)));
    } else
      mix = cached(name + b + key, () => lvl.attackChances({ decks: flip, lineup: b, steps: fsteps, stage: fs }, 1));
    let v = 0;
    st.moves.forEach((m: any, i: number) => {
      if (!mix[i]) return;
      const x = a[m.lanes[0]],
        y = b[m.lanes[1]],
        w = tb[m.id][x * decks[1].length + y],
        fm = fs.moves[i];
      for (const win of [0, 1]) {
        const l = win ? 1 - w : w;
        if (l > 0)
          v +=
            mix[i] *
            l *
            go(
              a,
              b,
              m.after[win],
              fm.after[1 - win],
              [...steps, { stage: st, move: m, cards: [x, y], winner: win }],
              [...fsteps, { stage: fs, move: fm, cards: [y, x], winner: 1 - win }],
              `${key}/${m.id},${x},${y},${win}`,
            );
      }
    });
    return v;
  }
  let v = 0;
  for (const { p, c } of range.values())
    for (const b of theirs)
      for (const f of [0, 1])
        v += (c * go(p, b, OPENING_STAGES[f], OPENING_STAGES[1 - f], [], [], '')) / 2 / theirs.length;
  return v;
}
function mistakes(decks: any) {
  const flip = [decks[1], decks[0]] as any,
    tb = clashTables(decks),
    r = new Random(seedFromText('m')),
    hs = decks.map(handsOf),
    losses: number[] = [];
  const rival = masterAsRival(decks);
  while (losses.length < 3000) {
    const [a, b] = [decks, flip].map((d, s) => {
      const o = placementsOf(r.pick(hs[s]));
      return o[
        pick(
          r,
          cached('' + T.info + s + o[0] + o[59] + o[1] + o[2], () => master.lineupChances(d, o, 1)),
        )
      ];
    });
    let st = r.pick(OPENING_STAGES);
    const steps: any[] = [];
    while (st.moves.length) {
      let mix: any = [1];
      if (st.moves.length > 1) {
        if (st.mover) mix = rival.attackChances(steps, st, [b]);
        else {
          const pos = { decks, lineup: a, steps, stage: st };
          mix = master.attackChances(pos, 1);
          const sh = attackSharesAgainst(rival, pos);
          losses.push(Math.max(...sh) - sh[mix.indexOf(Math.max(...mix))]);
          if (T.show && losses.at(-1)! > 0.05)
            console.log(
              steps.length,
              mix.map((x: number) => x.toFixed(2)).join(),
              sh.map((x) => x.toFixed(2)).join(),
              rival.beliefAt(steps).placements.length,
            );
        }
      }
      const m = st.moves[pick(r, mix)],
        x = a[m.lanes[0]],
        y = b[m.lanes[1]],
        w = r.fraction() < tb[m.id][x * decks[1].length + y] ? 0 : 1;
      steps.push({ stage: st, move: m, cards: [x, y], winner: w });
      st = m.after[w];
    }
  }
  return `${losses.filter((l) => l > 0.05).length}/${losses.filter((l) => l > 0.1).length}`;
}
const base = { ...T };
const [sizes, what, ...variants] = process.argv.slice(2);
if (what.includes('r')) console.log('ref', ref() | 0);
for (const v of variants) {
  Object.assign(T, base, { effort: 1 }, eval(`({${v}})`));
  for (const sz of sizes.split(',')) {
    const [a, b, nm] = sz.split('v').map(Number);
    const d: any = [
      randomDeck(a, `best reply deck ${nm}`),
      randomDeck(b, a === b ? `best reply deck ${nm}` : `o${nm}`),
    ];
    T.info = v + sz;
    forgetSolutions();
    let c = cpu();
    readerFor(d, 0, T.effort);
    let line = `${v} ${sz} ${(cpu() - c) | 0}ms`;
    if (what.includes('s'))
      line +=
        ' sure ' +
        (a === b
          ? sureShare('master', d[0], d[1], T.effort)
          : (sureShare('master', d[0], d[1], T.effort) + sureShare('master', d[1], d[0], T.effort)) / 2
        ).toFixed(4);
    if (what.includes('n')) line += ' normal ' + versus('n' + sz, d, normal, 0, T.effort).toFixed(4);
    if (what.includes('h')) line += ' hard ' + versus('h' + sz, d, hard, 0, T.effort).toFixed(4);
    if (what.includes('m')) line += ' mistakes ' + mistakes(d);
    if (what.includes('t')) {
      const pl = (l: any) => (k: any, r: any) => {
        if (k.task === 'place') return { type: 'place', lineup: r.pickByChance(lineupMix(k, l, T.effort)).cards };
        const { from, to } = r.pickByChance(attackMix(k, l, T.effort));
        return { type: 'attack', from, to };
      };
      for (let i = -10; i < 20; i++) {
        if (!i) c = cpu();
        playBattle(
          { me: randomDeck(a, 'a' + i), them: randomDeck(b, 'b' + i) },
          { me: pl('master'), them: pl('normal') } as any,
          seedFromText('' + i),
        );
      }
      line += ` battle ${((cpu() - c) / 20) | 0}ms`;
    }
    if (what.includes('H'))
      line +=
        ' [hard v normal ' +
        (() => {
          const m = { ...master };
          Object.assign(master, hard);
          const v = versus('n' + sz, d, normal, 0, 0.1);
          Object.assign(master, m);
          return v.toFixed(4);
        })() +
        ']';
    console.log(line);
  }
}
if (what.includes('r')) console.log('ref', ref() | 0);
