package dev.fiberscope.story;

import java.util.Locale;

/** The languages of the interface, the narration and the lessons. */
public enum Language {
  EN(Locale.ENGLISH),
  KO(Locale.KOREAN);

  private final Locale locale;

  Language(Locale locale) {
    this.locale = locale;
  }

  public static Language ofSystem() {
    return Locale.getDefault().getLanguage().equals(KO.code()) ? KO : EN;
  }

  public Locale locale() {
    return locale;
  }

  /** As in {@code --lang}. */
  public String code() {
    return locale.getLanguage();
  }
}
