# The template comes from po/update, which also reads the presets and examples.
translations = i18n.gettext(meson.project_name(), preset: 'glib')[0]
