<?php
/** A block for each element. A post holds only its settings, and the server draws it. */

namespace GolfGames;

defined( 'ABSPATH' ) || exit;

const EDITOR_SCRIPT = 'golf-games-editor';

function register_blocks(): void {
	$needs = array( 'wp-api-fetch', 'wp-block-editor', 'wp-blocks', 'wp-components', 'wp-element', 'wp-i18n' );
	wp_register_script( EDITOR_SCRIPT, script_url( 'editor' ), $needs, VERSION, true );

	foreach ( ELEMENTS as $tag => $element ) {
		$settings = array_fill_keys( plugin_attributes( $tag ), array( 'type' => 'string' ) );
		if ( ! is_game( $tag ) ) {
			$settings['game']['default'] = array_key_first( GAMES );
		}
		// Its keys are the names of --golf-* properties.
		$settings['css'] = array( 'type' => 'object', 'additionalProperties' => array( 'type' => 'string' ) );
		register_block_type(
			"golf-games/$tag",
			array(
				// Version 3 says that a block works in the editor's frame, and came with WordPress 6.3.
				'api_version'     => version_compare( get_bloginfo( 'version' ), '6.3', '<' ) ? 2 : 3,
				'title'           => $element['title'],
				'category'        => 'widgets',
				'attributes'      => $settings,
				'supports'        => array( 'html' => false, 'align' => array( 'wide', 'full' ) ),
				'editor_script'   => EDITOR_SCRIPT,
				'render_callback' => fn( array $given ) => render_element_block( $tag, $given ),
			)
		);
	}
}

function render_element_block( string $tag, array $given ): string {
	// The rest are WordPress's own, such as `align`.
	$settings   = array_intersect_key( $given, array_flip( plugin_attributes( $tag ) ) );
	$css        = array_filter( (array) ( $given['css'] ?? array() ), __NAMESPACE__ . '\is_css_property', ARRAY_FILTER_USE_KEY );
	$attributes = array_map( __NAMESPACE__ . '\decode_entities', array_filter( $settings + $css, 'is_string' ) );
	return sprintf( '<div %s>%s</div>', get_block_wrapper_attributes(), element_markup( $tag, $attributes ) );
}

/** Gives the editor's script what a preview needs: wordpress/editor/globals.d.ts has the shape. */
function describe_site_to_editor(): void {
	$url  = fn( string $name ) => add_query_arg( 'ver', VERSION, script_url( $name ) );
	$site = array(
		// The dashboard may be in its user's language, and the preview is to be in the readers'.
		'language' => strtr( get_locale(), '_', '-' ),
		'locales'  => array_map( fn( string $language ) => $url( "locales/$language" ), languages_in( 'locales' ) ),
		'words'    => array(),
		'css'      => STYLE_SHEET,
		'elements' => array(),
	);
	foreach ( languages_in( 'words' ) as $language ) {
		$site['words'][ $language ] = $url( "words/$language" );
	}
	foreach ( ELEMENTS as $tag => $element ) {
		$site['elements'][] = array(
			'tag'        => $tag,
			'title'      => $element['title'],
			'isGame'     => is_game( $tag ),
			'script'     => $url( script_for( array( $tag ) ) ),
			'attributes' => plugin_attributes( $tag ),
		);
	}
	wp_add_inline_script( EDITOR_SCRIPT, 'var golfGamesSite = ' . wp_json_encode( $site ) . ';', 'before' );
	wp_set_script_translations( EDITOR_SCRIPT, 'golf-games', dirname( PLUGIN_FILE ) . '/languages' );
}
