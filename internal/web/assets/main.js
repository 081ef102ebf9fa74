// Builds the page for its mode.

function pageHeader() {
  const switchLanguage = () => {
    setLanguage(language === 'ko' ? 'en' : 'ko');
    remember('language', language);
  };
  const switchTheme = () => {
    setTheme(theme === settings.light);
    remember('dark', theme === settings.dark);
  };
  return el('header', {},
    icon(settings.logo, 38),
    el('h1', {}, el('small', {}, 'gridwave'), settings.title),
    button('language', words('한국어', 'English'), switchLanguage),
    glyphButton('theme', 'M12 2a10 10 0 100 20 10 10 0 000-20zm0 2a8 8 0 010 16z', words('Light or dark', '밝게/어둡게'), switchTheme));
}

{
  const prefersDark = matchMedia('(prefers-color-scheme: dark)');
  const chooseTheme = () => setTheme(recall('dark') ?? prefersDark.matches);
  chooseTheme();
  prefersDark.onchange = chooseTheme;
  setLanguage(recall('language') ?? settings.lang);
  listenForPlayerKeys();

  const main = el('main', { class: settings.mode });
  document.body.prepend(pageHeader(), main);
  addEventListener('resize', repaintAll);

  const items = embedded('item');
  if (settings.mode === 'replay') main.append(...replayPage(items[0]));
  if (settings.mode === 'report') main.append(...reportPage(items, embedded('summary')[0]));
  if (settings.mode === 'trace') main.append(...tracePage(items[0]));
  if (settings.mode === 'editor') new Editor(items).open(main);
}
