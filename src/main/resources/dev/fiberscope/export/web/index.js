/** Shows the index in the language and theme that its address names, and passes them on to the lessons. */

const { documentElement: page, links } = document;
const asked = new URLSearchParams(location.search);
page.lang = ['en', 'ko'].find((language) => language === asked.get('lang')) ?? page.lang;
page.dataset.theme =
  page.dataset.themes?.split(' ').find((theme) => theme === asked.get('theme')) ?? page.dataset.theme;
for (const link of links) link.search = `lang=${link.hreflang || page.lang}&theme=${page.dataset.theme}`;
