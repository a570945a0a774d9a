import { shallowRef, watchPostEffect } from 'vue';
import { useInView } from '../live';

type Sort = 'member' | 'rule';

/** What the search has just sent the user to, until the part of the screen that has it comes into view. */
const sought = shallowRef<{ sort: Sort; name: string }>();

export const seek = (sort: Sort, name: string): void => void (sought.value = { sort, name });

/** `reveal` says whether this component has the thing, and shows it if so. */
export function onSought(sort: Sort, reveal: (name: string) => boolean): void {
  const inView = useInView();
  watchPostEffect(() => {
    if (inView.value && sought.value?.sort === sort && reveal(sought.value.name)) sought.value = undefined;
  });
}
