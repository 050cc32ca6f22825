import type { JSX } from 'preact';
import { useContext, useEffect, useMemo } from 'preact/hooks';
import { CHART_HEIGHT, CHART_WIDTH } from '../../replies/casting/chart.js';
import { controlName } from '../../replies/kit/control.js';
import { forPage, withUserText } from '../../replies/kit/marks.js';
import { splitButtons } from '../../replies/kit/pages.js';
import type { Button, Embed } from '../../replies/kit/reply.js';
import type { Post } from '../chat.js';
import { download, objectUrlOf } from '../files.js';
import { ACTIONS_CONTEXT } from './actions.js';
import { Markdown, Pasteable } from './markdown.js';
import { MenuView } from './menu.js';

function ChartView({ png, alt }: NonNullable<Post['chart']>): JSX.Element {
  const address = useMemo(() => objectUrlOf(png, 'image/png'), [png]);
  useEffect(() => () => URL.revokeObjectURL(address), [address]);
  return <img class="chart" src={address} alt={alt} width={CHART_WIDTH} height={CHART_HEIGHT} />;
}

function EmbedView({ embed, chart }: { embed: Embed; chart: Post['chart'] }): JSX.Element {
  const { author, title, description, color, fields = [], footer } = embed;
  return (
    <div class="embed" style={{ borderColor: color && `#${color.toString(16).padStart(6, '0')}` }}>
      {author && <p class="author">{withUserText(author)}</p>}
      {title && (
        <div class="title">
          <Markdown text={title} />
        </div>
      )}
      {description && (
        <div>
          <Markdown text={description} />
        </div>
      )}
      {fields.length > 0 && (
        <dl>
          {fields.map(({ name, value, words, inline }) => (
            <div class={inline ? 'inline' : undefined}>
              <dt>{withUserText(name)}</dt>
              <dd>
                <div aria-hidden={words !== undefined}>
                  <Markdown text={value} />
                </div>
                {words && (
                  <div class="spoken">
                    <Markdown text={words} />
                  </div>
                )}
              </dd>
            </div>
          ))}
        </dl>
      )}
      {chart && <ChartView {...chart} />}
      {footer && <p class="quiet">{forPage(footer)}</p>}
    </div>
  );
}

function ControlsView({ id: post, message: { buttons = [], menus = [], files = [] } }: Post): JSX.Element {
  const { tap } = useContext(ACTIONS_CONTEXT);
  // A redrawn button keeps its element only if it says and does the same, so that neither Enter nor a second tap
  // presses another button that took its place.
  const keyOf = (id: string, label: string): string =>
    buttons.filter((each) => each.label === label).length === 1 ? `${controlName(id)} ${label}` : id;
  const menusAt = (below: boolean): JSX.Element | false => {
    const there = menus.filter(({ isBelow = false }) => isBelow === below);
    return (
      there.length > 0 && (
        <div class="menus">
          {there.map((menu) => (
            <MenuView menu={menu} onPick={(choice) => tap({ post, id: menu.id, choice })} />
          ))}
        </div>
      )
    );
  };
  const { actions, turners } = splitButtons(buttons);
  const row = (kind: string, inRow: readonly Button[]): JSX.Element | false =>
    inRow.length > 0 && (
      <div class={kind}>
        {inRow.map(({ id, label, style, repeats, disabled, varies }) => (
          <button
            type="button"
            key={keyOf(id, label)}
            class={style}
            disabled={disabled}
            data-repeats={repeats}
            data-varies={varies}
            onClick={() => tap({ post, id })}
          >
            {withUserText(label)}
          </button>
        ))}
      </div>
    );
  return (
    <>
      {files.map((file) => (
        <button type="button" class="file" onClick={() => download(file)}>
          Download {file.name}
        </button>
      ))}
      {menusAt(false)}
      {row(
        'buttons',
        actions.sort((a, b) => Number(a.varies === true) - Number(b.varies === true)),
      )}
      {row('turners', turners)}
      {menusAt(true)}
    </>
  );
}

/** Shows what a message holds, in the chat or in the dock. */
export function MessageView({ post }: { post: Post }): JSX.Element {
  const { refusedLine, message, chart } = post;
  return (
    <>
      {message.text && forPage(message.text) && (
        <div class={message.refused ? 'refused' : undefined}>
          <Markdown text={message.text} />
        </div>
      )}
      {message.embed && <EmbedView embed={message.embed} chart={chart} />}
      {refusedLine && (
        <p class="quiet">
          You typed <Pasteable line={refusedLine} />
        </p>
      )}
      <ControlsView {...post} />
    </>
  );
}

const CLOCK = new Intl.DateTimeFormat(undefined, { timeStyle: 'short' });

export function PostView({ post }: { post: Post }): JSX.Element {
  const { id, asker, command, message } = post;
  return (
    <article id={`post-${id}`} class={message.private ? 'post private' : 'post'} tabIndex={-1}>
      <p class="from">
        <strong>Pedhétl</strong>{' '}
        <span class="quiet">
          {CLOCK.format(id)}
          {command && (
            <>
              {' '}
              · <bdi>{asker}</bdi> used /{command}
            </>
          )}
        </span>
      </p>
      <MessageView post={post} />
      {message.private && (
        <p class="quiet">
          Only <bdi>{asker}</bdi> can see this
        </p>
      )}
    </article>
  );
}
