import { createPinia } from 'pinia';
import { createApp } from 'vue';
import AppShell from './AppShell.vue';
import { ignoreRepeats } from './repeats';
import { useApp } from './shared-stores/app';
import './styles/base.css';
import './styles/controls.css';
import './styles/layout.css';

const app = createApp(AppShell).use(createPinia());
// Whatever an action throws reaches the user as a message, so handlers need no try of their own.
app.config.errorHandler = (error) => {
  useApp().fail(error);
  if (!(error instanceof Error && error.name === 'InputError')) console.error(error);
};
ignoreRepeats();
app.mount('#app');
