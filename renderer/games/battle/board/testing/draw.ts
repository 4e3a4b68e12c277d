import { createSSRApp, type Component } from 'vue';
import { createMemoryHistory, createRouter } from 'vue-router';
import { renderToString } from 'vue/server-renderer';
import BattleBoard from '../BattleBoard.vue';

const router = createRouter({ history: createMemoryHistory(), routes: [] });

export function draw(component: Component, props: Record<string, unknown>): Promise<string> {
  return renderToString(createSSRApp(component, props).use(router));
}

export function drawBoard(props: object): Promise<string> {
  return draw(BattleBoard, { purpose: 'play', busy: false, advice: null, ...props });
}
