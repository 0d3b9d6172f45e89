import { COLOURS, PANELS, type Field } from './fields.js';
import type { BlockProps, GolfElement, View } from './globals.js';

const { InspectorControls, PanelColorSettings } = wp.blockEditor;
const { PanelBody, SelectControl, TextControl, TextareaControl } = wp.components;
const { createElement } = wp.element;
const { __ } = wp.i18n;

interface Binding {
  label: string;
  value: string;
  onChange(value?: string): void;
}

const isCssProperty = (name: string): boolean => name.startsWith('--');

/** An emptied field leaves nothing in the post, since an empty `storage` would mean off. */
function bind({ name, label }: Field, { attributes, setAttributes }: BlockProps): Binding {
  const value = isCssProperty(name) ? attributes.css?.[name] : attributes[name];
  return {
    label,
    value: typeof value === 'string' ? value : '',
    onChange(next = '') {
      if (!isCssProperty(name)) return setAttributes({ [name]: next || undefined });
      const kept = Object.entries({ ...attributes.css, [name]: next }).filter(([, each]) => each);
      setAttributes({ css: kept.length > 0 ? Object.fromEntries(kept) : undefined });
    },
  };
}

function control(field: Field, block: BlockProps): View {
  const props = { ...bind(field, block), key: field.name, help: field.help };
  if (field.multiline) return createElement(TextareaControl, { ...props, rows: 6, spellCheck: false });
  if (!field.choices) return createElement(TextControl, props);
  const options = Object.entries(field.choices).map(([value, label]) => ({ value, label }));
  return createElement(SelectControl, { ...props, options });
}

export function sidebar(element: GolfElement, block: BlockProps): View {
  // Only a game has a height to set.
  const applies = ({ name }: Field): boolean =>
    isCssProperty(name) ? element.isGame : element.attributes.includes(name);
  const panels = PANELS.filter(({ fields }) => fields.some(applies)).map(({ title, fields }, index) =>
    createElement(
      PanelBody,
      { title, key: title, initialOpen: index === 0 },
      fields.filter(applies).map((field) => control(field, block)),
    ),
  );
  const colours = createElement(PanelColorSettings, {
    title: __('Colours', 'golf-games'),
    colorSettings: COLOURS.map((field) => bind(field, block)),
  });
  return createElement(InspectorControls, null, panels, colours);
}
