# The template comes from po/update, which also reads the presets and examples.
i18n.gettext(meson.project_name(), preset: 'glib')
