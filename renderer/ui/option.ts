import type { Component } from 'vue';

export interface Option<Value> {
  readonly value: Value;
  readonly label: string;
  readonly icon?: Component;
}
