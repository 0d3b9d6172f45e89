<?php
/** The games and the elements that show their scores, and the attributes that each takes. */

namespace GolfGames;

defined( 'ABSPATH' ) || exit;

/** By tag, which names the element, its script, its shortcode and its block. `puzzle` holds a site's own puzzle. */
const GAMES = array(
	'golf-solitaire' => array(
		'title'      => 'Golf Solitaire',
		'attributes' => array( 'shuffle', 'deal' ),
		'puzzle'     => 'deal',
	),
	'word-golf'      => array(
		'title'      => 'Word Golf',
		'attributes' => array( 'words', 'course' ),
		'puzzle'     => 'course',
	),
);

/** These have a shortcode and a block too. Each is told its game by the attribute `game`. */
const SCORE_ELEMENTS = array(
	'golf-tile'      => array(
		'title'      => 'Golf Tile',
		'attributes' => array(),
	),
	'golf-scorecard' => array(
		'title'      => 'Golf Scorecard',
		'attributes' => array( 'view', 'archive' ),
	),
);

const ELEMENTS = GAMES + SCORE_ELEMENTS;

const SCORE_ATTRIBUTES = array( 'game', 'words', 'href', 'timezone', 'theme', 'storage', 'since', 'labels', 'lang' );

const GAME_ATTRIBUTES = array(
	'seed',
	'weekday',
	'timezone',
	'theme',
	'storage',
	'share-url',
	'subtitle',
	'since',
	'archive',
	'schedule',
	'assists',
	'closes',
	'field',
	'labels',
	'lang',
);

/** The plugin's own attributes, which fill a game's `locked` slot. */
const SLOT_ATTRIBUTES = array( 'locked', 'locked-url' );

const JSON_ATTRIBUTES = array( 'schedule', 'field', 'labels', 'course', 'deal' );

function is_game( string $tag ): bool {
	return isset( GAMES[ $tag ] );
}

/** @return string[] */
function element_attributes( string $tag ): array {
	return array_merge( is_game( $tag ) ? GAME_ATTRIBUTES : SCORE_ATTRIBUTES, ELEMENTS[ $tag ]['attributes'] );
}

/** @return string[] All that a shortcode or a block takes, but for CSS properties. */
function plugin_attributes( string $tag ): array {
	return array_merge( element_attributes( $tag ), is_game( $tag ) ? SLOT_ATTRIBUTES : array() );
}

function is_css_property( string $name ): bool {
	return 1 === preg_match( '/^--golf-[a-z-]+$/D', $name );
}

/** True of colours, lengths and font names. Nothing that passes can fetch a file or start another declaration. */
function is_plain_css( string $value ): bool {
	$function = '(?:rgba?|hsla?|hwb|(?:ok)?l(?:ab|ch)|color(?:-mix)?|light-dark|var|calc|min|max|clamp)';
	$quoted   = '"[\w -]*+"|\'[\w -]*+\'';
	return 1 === preg_match( "~^((?:$function\((?1)\)|[\w-]++|[\s#%.,+*]|/(?!\*)|$quoted)*+)$~iuD", $value );
}
