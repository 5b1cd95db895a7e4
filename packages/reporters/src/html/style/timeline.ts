export const TIMELINE = `
#timeline { padding: 12px 0 8px }
.heading { display: flex; flex-wrap: wrap; gap: 4px 16px; align-items: baseline; justify-content: space-between; padding: 0 16px 6px }
.legend { display: flex; flex-wrap: wrap; gap: 2px 14px; color: var(--soft); font-size: 12px }
.legend li::before { content: ""; display: inline-block; width: 9px; height: 9px; margin-right: 5px; border-radius: 2px; background: var(--tone) }
.lanes { max-height: 215px; overflow-y: auto }
.lanes, .axis { scrollbar-gutter: stable; scrollbar-width: thin }
.lane { display: grid; grid-template: "label bars count" / 120px 1fr 84px; gap: 0 12px; align-items: start; padding: 2px 16px;
  font-size: 13px; line-height: 16px }
.lane > span { grid-area: label; overflow-wrap: anywhere }
.lane > b { grid-area: count; color: var(--tone, var(--soft)); font-size: 12px; font-weight: 500; text-align: right }
.axis { overflow: hidden }
.axis div { grid-area: bars; display: flex; justify-content: space-between; color: var(--soft); font-size: 11px; white-space: nowrap }
svg { grid-area: bars; width: 100% }
svg > path { fill: var(--tone) }
svg a path { fill: transparent; stroke: var(--card); stroke-width: 2; vector-effect: non-scaling-stroke }
.dense a path { stroke: none }
svg a:hover path { fill: color-mix(in srgb, var(--ink) 25%, transparent) }
@media (max-width: 760px) {
  .lane { grid-template: "label count" "bars bars" / 1fr auto; row-gap: 3px }
  .axis span:nth-child(even) { display: none }
}
`;
