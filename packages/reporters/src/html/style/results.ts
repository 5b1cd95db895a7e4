export const RESULTS = `
#results { margin-top: 4px }
@media (scripting: enabled) { html:not(.ready) #results { display: none } }
.row { margin-top: -1px; border-top: 1px solid var(--line) }
.row > summary { display: grid; grid-template-columns: 18px 52px 1fr 100px 32px 64px; gap: 10px; align-items: baseline;
  padding: 9px 16px; white-space: nowrap }
.row > summary:hover { background: var(--well) }
.row.failed[open] > summary { background: var(--tint) }
.row.failed > summary .mark { background: var(--tone); color: var(--card) }
.pager { display: block; margin: 8px auto }
.method, .name { overflow-x: clip; text-overflow: ellipsis }
.method { color: var(--soft); font-weight: 600 }
.name > * { margin-right: 6px }
.name b { font-weight: 550 }
.name i:not(.badge) { padding: 1px 8px; border: 1px solid var(--line); border-radius: 10px; font-size: 12px }
.name span, .name em, .fact { color: var(--soft); font-size: 12px }
.name em { color: var(--tone) }
.fact { text-align: right }
.fact b { color: var(--amber) }
.inside { display: grid; gap: 12px; padding: 14px 16px 18px 44px }
.checks { display: flex; flex-wrap: wrap; gap: 8px 20px; overflow-wrap: anywhere; font-size: 13px }
.checks .mark { margin-right: 8px }
.checks .failed { width: 100%; margin-bottom: 4px }
.checks .aside { margin-left: 10px }
.checks p { max-height: 200px; margin: 2px 0 8px 26px; overflow: auto; color: var(--soft); white-space: pre-wrap }
.pair { display: grid; grid-auto-columns: 1fr; grid-auto-flow: column; gap: 12px }
.pane { border: 1px solid var(--line); border-radius: 8px; background: var(--well); overflow: clip }
.pane > * { padding: 7px 12px; overflow-wrap: anywhere }
.pane > * + * { border-top: 1px solid var(--line) }
h3 { display: flex; justify-content: space-between; gap: 12px; background: var(--card) }
h3 span { font-weight: 400; letter-spacing: 0; text-transform: none }
h3 del, h3 ins { padding: 2px 6px; border-radius: 4px }
.headers { display: grid; grid-template-columns: fit-content(40%) 1fr; gap: 0 16px; align-content: start }
.text, .headers, .line { max-height: 400px; overflow: auto; scrollbar-width: thin }
.text { white-space: pre-wrap }
.text code { display: block }
.text i { color: var(--soft) }
del, ins { background: var(--tint); color: var(--tone); text-decoration: none }
.diff .text { padding: 6px 0 }
.diff code > * { display: block; padding: 0 12px }
.key { color: var(--blue) }
.string { color: var(--green) }
.literal { color: var(--violet) }
.curl summary { display: flex; gap: 8px; align-items: center; background: var(--card) }
.curl h3 { flex: 1 }
.actions { display: flex; flex-wrap: wrap; gap: 8px; align-items: center; justify-content: end }
.actions .legend { flex: 1 1 300px }
.actions button { height: 30px; font-size: 13px }
.copied::after { content: " ✓"; color: var(--green) }
@media (max-width: 760px) {
  .row > summary { grid-template: "mark name name name time" ". method status count count" / 18px auto auto 1fr auto;
    gap: 2px 10px; padding: 9px 12px }
  .row > summary .mark { grid-area: mark }
  .name { grid-area: name; white-space: normal; overflow-wrap: anywhere }
  .name i { display: inline-block }
  .name em { display: block }
  .method { grid-area: method }
  .status { grid-area: status }
  .count { grid-area: count; text-align: left }
  .time { grid-area: time }
  .inside { padding: 12px }
  .pair { grid-auto-flow: row }
  .headers { grid-template-columns: 1fr }
  .headers dd { padding-left: 12px }
}
`;
