// Choosing the puzzle: from a menu of the families, by any part of a name, title or number, or by its address.

/** @type {(offer: Offer) => Words} */
const labelOf = offer => inBoth(lang => `${offer.title[lang]} (${[offer.name, ...offer.aliases?.slice(0, 1) ?? []].join(', ')})`);

/** @type {(text: string) => string} */
const searchable = text => text.normalize('NFKC').toLowerCase().replace(/[\s_-]/g, '');

/**
 * Returns the puzzles that a query fits: whole names first, then parts of names, then families.
 * @type {(offers: Offer[], query: string) => Offer[]}
 */
function matching(offers, query) {
  const wanted = searchable(query);
  /** @param {Offer} offer */
  const namesOf = offer => [offer.name, offer.title.en, offer.title.ko, ...offer.aliases ?? []].map(searchable);
  return [...new Set([
    ...offers.filter(offer => namesOf(offer).includes(wanted)),
    ...offers.filter(offer => namesOf(offer).some(name => name.includes(wanted))),
    ...offers.filter(({ family }) => [family.en, family.ko].some(title => searchable(title).includes(wanted))),
  ])];
}

class Picker {
  /**
   * @param {Offer[]} offers family by family
   * @param {(name: string) => void} choose
   */
  constructor(offers, choose) {
    this.offers = offers;
    this.choose = choose;
    this.menu = menu('puzzle', words('Puzzle', '문제'), choose);
    for (const title of new Set(offers.map(offer => offer.family.en))) {
      const members = offers.filter(offer => offer.family.en === title);
      const group = el('optgroup', {}, ...members.map(offer => spoken(el('option', { value: offer.name }), labelOf(offer))));
      this.menu.append(translated(group, () => { group.label = members[0].family[language]; }));
    }

    const field = el('input', { type: 'search', name: 'search', autocomplete: 'off' });
    this.field = translated(field, () => {
      field.placeholder = words('Find…', '찾기…')[language];
      field.ariaLabel = words('Find a puzzle by title, number or address', '제목, 번호, 주소로 문제 찾기')[language];
    });
    this.matches = el('div', { id: 'matches', class: 'row', 'aria-live': 'polite', hidden: '' });
    field.oninput = () => this.showMatches();
    field.onkeydown = async event => {
      const endsHangulSyllable = event.isComposing;
      if (event.key !== 'Enter' || endsHangulSyllable) return;
      const [first] = await this.showMatches();
      if (first) this.take(first);
    };
  }

  /** @param {string} query */
  search(query) {
    this.field.value = query;
    this.showMatches();
  }

  /** @returns {Promise<Offer[]>} the matches, or none if the query has changed meanwhile */
  async showMatches() {
    const query = this.field.value.trim();
    const found = query ? matching(this.offers, query) : [];
    if (query && found.length === 0) {
      const meant = await findOffer(this.offers, query);
      if (query !== this.field.value.trim()) return [];
      if (meant) found.push(meant);
    }
    this.matches.hidden = !query;
    this.matches.replaceChildren(...found.map(offer => button(`match-${offer.name}`, labelOf(offer), () => this.take(offer))));
    if (found.length === 0) this.matches.append(el('span', { class: 'faint' }, words('No puzzle has that name or number.', '그런 제목이나 번호의 문제는 없습니다.')));
    return found;
  }

  /** @param {Offer} offer */
  take(offer) {
    this.search('');
    this.choose(offer.name);
  }
}
