// The parameters by which a campaign or a network knows one visit. In a shared link they would count a friend as the
// sender, and some of them identify the sender. Any other parameter may be what names the page, and so it stays.

const FAMILIES = ['utm_', 'mtm_', 'hsa_', '_hs', '__hs', 'vero_', 'oly_', 'gad_', '_ga_', 'guce_', 'at_custom'];

const NAMES = new Set(
  `fbclid mibextid igsh igshid gclid gclsrc dclid gbraid wbraid srsltid _ga _gl msclkid twclid ttclid yclid ysclid
  li_fat_id epik rdt_cid sccid irclickid mkt_tok _kx ck_subscriber_id ml_subscriber ml_subscriber_hash _bhlid
  _branch_match_id guccounter ref_src ref_url s_cid ocid cmpid smid xtor echobox wt_mc wt.mc_id mc_cid mc_eid
  pk_campaign pk_source pk_medium pk_kwd pk_vid at_campaign at_medium`.split(/\s+/),
);

function isTracking(parameter: string): boolean {
  const [name] = parameter.toLowerCase().replace(/^amp;/, '').split('=');
  return parameter.includes('=') && (NAMES.has(name) || FAMILIES.some((family) => name.startsWith(family)));
}

/** The parameters that stay are spelled as they were, which `URLSearchParams` would not keep to. */
function untrackedQuery(query: string): string {
  return query
    .split('&')
    .filter((parameter) => !isTracking(parameter))
    .join('&');
}

/** An address with no tracking parameter, in its query or its fragment. */
export function untracked(address: string): string {
  const url = new URL(address);
  url.search = untrackedQuery(url.search.slice(1));
  url.hash = url.hash.slice(1).split('?').map(untrackedQuery).filter(Boolean).join('?');
  return url.href;
}
