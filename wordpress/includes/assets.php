<?php
/** What a page loads: the one script that holds its elements, their languages and words, and a few lines of CSS. */

namespace GolfGames;

defined( 'ABSPATH' ) || exit;

/** This holds a game's room from the first paint, which a style sheet that is printed in the footer cannot. */
const ROOM_STYLE = 'display:block;min-height:var(--golf-height,var(--golf-games-room,600px))';

/** It repeats `display`, which kses takes out of a style attribute. The media query is that of shell/room.ts. */
const STYLE_SHEET = '.golf-games,.golf-games-note{display:block}'
	. '@media (max-height:500px) and (min-width:480px),(min-height:480px) and (max-height:600px) and (max-width:479px)'
	. '{.golf-games{--golf-games-room:max(100svh,260px)}}'
	. '.golf-games>:not(:defined)>[slot]{display:none}'
	// A tile is a strip, or in a narrow place a card, as in scorecard/tile.styles.ts.
	. '.golf-games-tile{container-type:inline-size;contain-intrinsic-inline-size:140px;font-size:medium}'
	. '.golf-games-tile>:not(:defined){display:block;min-height:calc(6.5em + 2px)}'
	. '@container (width < calc(20em + 2px)){.golf-games-tile>:not(:defined){min-height:calc(14em + 2px)}}'
	. '.golf-games-note{padding:.5em .75em;border-left:4px solid #dba617;background:#fcf9e8;color:#1e1e1e;font:14px/1.4 sans-serif}';

/** What the elements drawn so far need. Each list is kept in an array's keys. */
final class Needed {
	public static array $tags      = array();
	public static array $languages = array();
	public static array $words     = array();
}

/** The common optimisers minify any script that is not named `.min.js` again, and can break it. */
function script_url( string $name ): string {
	return plugins_url( "$name.min.js", PLUGIN_FILE );
}

/** @return string[] The languages, as `es`, that have a script in the plugin's folder `locales` or `words`. */
function languages_in( string $name ): array {
	$folder = dirname( PLUGIN_FILE ) . "/$name";
	$files  = is_dir( $folder ) ? preg_grep( '/\.min\.js$/', scandir( $folder ) ) : array();
	return array_map( fn( string $file ) => basename( $file, '.min.js' ), array_values( $files ) );
}

function register_assets(): void {
	wp_register_style( 'golf-games', false, array(), VERSION );
	wp_add_inline_style( 'golf-games', STYLE_SHEET );
}

/** A classic theme prints its head before it draws the post, and the style sheet would then come in the footer. */
function enqueue_style_early(): void {
	$content = is_singular() ? get_post_field( 'post_content', get_queried_object_id(), 'raw' ) : '';
	if ( preg_match( '~(?:\[|wp:golf-games/)(?:' . implode( '|', array_keys( ELEMENTS ) ) . ')~', $content ) ) {
		wp_enqueue_style( 'golf-games' );
	}
}

/** The `pt` of `pt-PT-ao90` or `PT_br`. */
function language_of( string $tag ): string {
	return preg_match( '/[a-z]+/i', $tag, $letters ) ? strtolower( $letters[0] ) : '';
}

/** @param array<string, string> $attributes An element with no `lang` has the page's. */
function need_assets( string $tag, array $attributes ): void {
	$language = language_of( $attributes['lang'] ?? '' ) ?: language_of( get_bloginfo( 'language' ) );

	Needed::$tags[ $tag ]           = true;
	Needed::$languages[ $language ] = true;
	// A tile or a scorecard needs no dictionary.
	if ( 'word-golf' === $tag ) {
		Needed::$words[ language_of( $attributes['words'] ?? '' ) ] = true;
	}
	wp_enqueue_style( 'golf-games' );
}

/**
 * The smallest script that defines all of these elements. A game's has the tile and the scorecard too.
 *
 * @param string[] $tags
 */
function script_for( array $tags ): string {
	$games = array_values( array_filter( $tags, __NAMESPACE__ . '\is_game' ) );
	return count( $games ) > 1 ? 'golf-games' : $games[0] ?? 'golf-scorecard';
}

/** Runs when the whole page is known. */
function enqueue_scripts(): void {
	if ( ! Needed::$tags ) {
		return;
	}
	// Before WordPress 6.3 this array only counts as true, which also means the footer.
	$loading = array( 'in_footer' => true, 'strategy' => 'defer' );
	// The languages come first, so that no game is drawn in English for a moment.
	foreach ( array_intersect( languages_in( 'locales' ), array_keys( Needed::$languages ) ) as $language ) {
		wp_enqueue_script( "golf-games-$language", script_url( "locales/$language" ), array(), VERSION, $loading );
	}
	foreach ( array_intersect( languages_in( 'words' ), array_keys( Needed::$words ) ) as $language ) {
		wp_enqueue_script( "golf-games-words-$language", script_url( "words/$language" ), array(), VERSION, $loading );
	}
	wp_enqueue_script( 'golf-games', script_url( script_for( array_keys( Needed::$tags ) ) ), array(), VERSION, $loading );
}
