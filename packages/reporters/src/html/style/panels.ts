export const PANELS = `
.panels { columns: 440px 2; gap: 12px }
.panel { display: inline-block; width: 100%; margin-bottom: 12px; vertical-align: top; overflow-wrap: anywhere }
.panels:has(> :only-child) { columns: 1 }
.panel h2 { padding: 12px 16px 8px }
h2 span { margin-left: 8px; font-size: 12px; font-weight: 400; letter-spacing: 0; text-transform: none }
.panel > div { max-height: 280px; padding: 0 16px 12px; overflow: auto; scrollbar-width: thin }
.findings > li { display: flex; gap: 10px; align-items: baseline; padding: 3px 0 }
.findings .mark { flex: none }
.findings b { margin-left: 6px; font-weight: 500 }
.links { display: flex; flex-wrap: wrap; gap: 2px 14px; padding: 4px 0; font-size: 13px }
.panel .note { margin-bottom: 6px }
#coverage summary, .curl summary { list-style: none }
#coverage summary::before, .curl summary::before { content: "▸"; color: var(--soft) }
#coverage [open] > summary::before, .curl[open] > summary::before { content: "▾" }
#coverage summary { display: grid; grid-template-columns: 10px min(28%, 160px) 1fr auto; gap: 8px; align-items: center; padding: 2px 0 }
#coverage summary b { font-size: 13px; font-weight: 500 }
#coverage li { padding: 2px 0 2px 18px }
#coverage p.aside { margin-top: 6px }
.cells { display: flex; flex-wrap: wrap; gap: 3px }
.cells i { width: 14px; height: 14px; border-radius: 3px; background: var(--tone); color: var(--card);
  font-size: 9px; line-height: 14px; text-align: center }
.cells .unchecked { border: 1px solid var(--soft); background: none }
`;
