import type { AuthContext, AuthenticationType, KeyboardAuthContext, PublicKeyAuthContext } from 'ssh2';
import { InputError } from '../core/input-error';
import { isSamePlayer, playerKey } from '../mazer/results/player';
import { fingerprintOf, type Guesses, isSameSecret, ssh2 } from './credentials';
import { type Account, type GuestBook, guestName, isOwned } from './guest-book';
import type { Limits } from './limits';

/** What the printed line has in place of a name. */
export const NAME_TO_FILL_IN = 'name';

export const REMOVED = 'The host has removed you from this arcade.';

export interface LoginRules {
  readonly book: GuestBook;
  readonly password: string | undefined;
  readonly passwordGuesses: Guesses;
  readonly pinGuesses: Guesses;
  readonly limits: Limits;
}

/**
 * One connection's way in. A client tries no credentials first, then its keys, and then keyboard-interactive. So the
 * first is refused, a key is taken if the name is its own or nobody's, and the last asks for whatever is still missing:
 * the arcade's password, a name, or the name's PIN.
 */
export class Login {
  /** As far as it is known. */
  name: string | undefined;
  /** The fingerprint of a key that it has proved to hold: one of the name's, or else its first. */
  key: string | undefined;
  /** Why it was last turned away. */
  refusal: string | undefined;
  userName = '';
  private pin: string | undefined;
  private hasPassword: boolean;
  private tries = 0;
  private wrongGuesses = 0;

  /** `guard` runs what follows a wait, and deals with its errors. */
  constructor(
    private readonly rules: LoginRules,
    private readonly link: { readonly address: string; hangUp(): void },
    private readonly guard: (action: () => void) => void,
  ) {
    this.hasPassword = rules.password === undefined;
  }

  /** Whether it may have a name, as that is now. */
  opens(account: Account | undefined): boolean {
    const { key = '', pin } = this;
    return !isOwned(account) || account.keys.includes(key) || (pin !== undefined && pin === account.pin);
  }

  answer(context: AuthContext): void {
    if (++this.tries > this.rules.limits.triesPerLogin) {
      this.refusal ??= 'Too many tries.';
      this.link.hangUp();
      return;
    }
    const name = guestName(context.username);
    if (name instanceof InputError) {
      this.userName = context.username;
      this.refuse(context, name.message);
      return;
    }
    if (context.username !== this.userName) this.name = isSamePlayer(name, NAME_TO_FILL_IN) ? undefined : name;
    this.userName = context.username;
    if (context.method === 'publickey') this.tryKey(context);
    else if (context.method === 'keyboard-interactive') this.askForTheRest(context);
    else if (context.method === 'password' && !this.hasPassword) this.tryPassword(context, context.password);
    else this.reject(context);
  }

  private get account(): Account | undefined {
    return this.name === undefined ? undefined : this.rules.book.accountOf(this.name);
  }

  private get hasName(): boolean {
    return this.name !== undefined && !this.rules.book.isRemoved(this.name) && this.opens(this.account);
  }

  private tryKey(context: PublicKeyAuthContext): void {
    const { key: offered, signature, blob, hashAlgo } = context;
    const key = ssh2().utils.parseKey(offered.data);
    const fingerprint = key instanceof Error ? '' : fingerprintOf(key.getPublicSSH());
    // One strange key is proved, to be added if the PIN follows. Each proof may cost its owner a passphrase.
    if (key instanceof Error || (this.key && !this.account?.keys.includes(fingerprint))) this.reject(context);
    // With no signature it only asks whether this key would do, and proves nothing.
    else if (!signature || !blob) context.accept();
    else if (key.verify(blob, signature, hashAlgo) !== true) this.refuse(context, "The key's signature is wrong.");
    else {
      this.key = fingerprint;
      this.goOn(context);
    }
  }

  /** After a step that went well. */
  private goOn(context: AuthContext): void {
    this.refusal = undefined;
    if (this.hasPassword && this.hasName) context.accept();
    else if (context.method === 'keyboard-interactive') this.askForTheRest(context);
    else this.reject(context, this.hasName || context.method === 'password');
  }

  private askForTheRest(context: KeyboardAuthContext, lead = ''): void {
    const { name, account } = this;
    if (!this.hasPassword) {
      this.ask(context, lead, "The arcade's password: ", false, (guess) => this.tryPassword(context, guess));
    } else if (name === undefined)
      this.ask(context, lead, 'Your name: ', true, (typed) => this.tryName(context, typed));
    else if (this.rules.book.isRemoved(name)) this.refuse(context, REMOVED);
    else if (!account || this.opens(account)) this.goOn(context);
    else {
      this.refusal ??= `The name ${account.name} is taken.`;
      const words = `The name ${account.name} is taken. If it is yours and you lost its PIN, ask the host.`;
      const prompt = 'PIN, or Enter for another name: ';
      this.ask(context, lead || words, prompt, false, (guess) =>
        this.tryPin(context, account, guess.replace(/[\s-]/g, '')),
      );
    }
  }

  private ask(
    context: KeyboardAuthContext,
    lead: string,
    prompt: string,
    echo: boolean,
    use: (answer: string) => void,
  ) {
    context.prompt([{ prompt, echo }], '', lead, (answers: string[] | Error) => {
      if (Array.isArray(answers)) this.guard(() => use(answers[0] ?? ''));
    });
  }

  private tryName(context: KeyboardAuthContext, typed: string): void {
    const name = guestName(typed);
    if (++this.tries > this.rules.limits.triesPerLogin || typed === '')
      this.refuse(context, this.refusal ?? 'No name was given.');
    else if (name instanceof InputError) this.askForTheRest(context, name.message);
    else {
      this.name = name;
      this.goOn(context);
    }
  }

  private tryPin(context: KeyboardAuthContext, { name, pin }: Account, guess: string): void {
    if (guess === '') {
      this.name = undefined;
      this.askForTheRest(context);
      return;
    }
    const isRight = pin !== undefined && isSameSecret(guess, pin);
    this.judge(context, this.rules.pinGuesses, playerKey(name), isRight, 'PIN', () => (this.pin = pin));
  }

  private tryPassword(context: AuthContext, guess: string): void {
    const { password = '', passwordGuesses } = this.rules;
    const isRight = isSameSecret(guess, password);
    this.judge(context, passwordGuesses, this.link.address, isRight, 'password', () => (this.hasPassword = true));
  }

  private judge(
    context: AuthContext,
    guesses: Guesses,
    subject: string,
    isRight: boolean,
    what: string,
    use: () => void,
  ) {
    const isLast = this.wrongGuesses + 1 >= this.rules.limits.guessesPerLogin;
    // Counted before the wait, so that guesses cannot be sent side by side.
    if (this.wrongGuesses++ >= this.rules.limits.guessesPerLogin) return this.link.hangUp();
    guesses.judge(subject, isRight, () =>
      this.guard(() => {
        this.refusal = `Wrong ${what}.`;
        if (isRight) {
          this.wrongGuesses--;
          use();
          this.goOn(context);
        } else if (isLast) this.refuse(context, `Wrong ${what}, too many times. Ask the host.`);
        else if (context.method === 'keyboard-interactive') this.askForTheRest(context, 'That was not it.');
        else this.reject(context);
      }),
    );
  }

  /** Keyboard-interactive is the only way to say why, and the last that a client tries. */
  private refuse(context: AuthContext, reason: string): void {
    if (context.method !== 'none') this.refusal = reason;
    if (context.method === 'keyboard-interactive') context.prompt([], '', reason, () => this.link.hangUp());
    else this.reject(context);
  }

  private reject(context: AuthContext, isPartialSuccess = false): void {
    const ways: AuthenticationType[] = this.key && this.hasName ? [] : ['publickey'];
    context.reject(
      [...ways, 'keyboard-interactive', ...(this.hasPassword ? [] : ['password' as const])],
      isPartialSuccess,
    );
  }
}
