<script setup lang="ts" generic="T">
import { computed } from 'vue';
import { getAt } from '@shared/base/paths';
import { isSet, toggled, type Field } from '@shared/model/field';

const props = defineProps<{ fields: Field[]; owner: string }>();
const emit = defineEmits<{ focus: [field: Field] }>();
const model = defineModel<T>({ required: true });

const groups = computed(() =>
  [...new Set(props.fields.map(({ pick }) => pick!.heading))].map((heading) => {
    const fields = props.fields.filter(({ pick }) => pick!.heading === heading);
    return { heading, fields, take: fields[0].pick!.take };
  }),
);
const spent = (fields: Field[]): number =>
  fields.reduce((cp, { path, pick }) => cp + (getAt(model.value, path) ? (pick!.cp ?? 0) : 0), 0);
</script>

<template>
  <div v-for="group in groups" :key="group.heading" role="group" :aria-label="`${owner} ${group.heading}`">
    <p class="small muted">
      {{ group.heading
      }}<template v-if="group.take"> · {{ group.take > 1 ? 'up to' : 'take' }} {{ group.take }}</template
      ><template v-if="spent(group.fields)"> · {{ spent(group.fields) }} CP spent</template>
    </p>
    <div class="row tight">
      <button
        v-for="field in group.fields"
        :key="field.path"
        type="button"
        class="pill"
        :class="{ unmodelled: field.pick!.unmodelled }"
        :aria-pressed="isSet(model, field)"
        :title="field.help"
        @focus="emit('focus', field)"
        @click="model = toggled(model, field, fields)"
      >
        <span class="unseen">{{ `${owner} ` }}</span>{{ field.label
        }}<span v-if="field.pick!.cp" class="aside">{{ ` ${field.pick!.cp} CP` }}</span
        ><span v-if="field.pick!.unmodelled" class="aside"> (not modelled)</span>
      </button>
    </div>
  </div>
</template>

<style scoped>
p {
  margin-bottom: 3px;
}
.pill {
  max-width: 100%;
  white-space: normal;
  text-align: left;
}
.aside {
  margin-left: 2px;
  font-size: 11px;
  white-space: nowrap;
}
.unmodelled {
  border-style: dashed;
}
.unmodelled[aria-pressed='true'] {
  border-color: var(--warm);
  background: var(--warm-tint);
  color: var(--warm);
}
</style>
